-- Floats, string formatting, errors, coroutines and the collector. Results of the math library are
-- printed to 12 digits, since C libraries differ in the last.

print(1 / 3, 2 ^ 53, -0.0, 1e308 * 10, 7 // 2, -7 % 3, 7.5 // 2, 5.5 % -2, 1e15, 3 == 3.0)
print(math.maxinteger, math.mininteger // -1, math.maxinteger + 0.0, 1 << 62, -1 >> 1, 0x7fffffff * 0x7ffffffd)
print(tonumber("0x1.8p3"), tonumber("4.9e-324"), tonumber("zz", 36), math.tointeger(2 ^ 40), "10" + 0.5)
for _, name in ipairs { "sqrt", "sin", "cos", "tan", "exp", "log", "atan" } do
  print(name, ("%.12g %.12g"):format(math[name](0.7), math[name](42.5)))
end
print(("%5d|%-8s|%08.3f|%+.4e|%g|%x|%q|%c"):format(42, "left", math.pi, 6.02214076e23, 1e-5, 1 << 40, "a\n\0b", 65))
print(string.unpack(">i3<dz", string.pack(">i3<dz", -2, 0.1, "end")))
print(("outrigger canoe"):gsub("(%w)(%w*)", function(first, rest) return first:upper() .. rest:reverse() end))
print(utf8.len("wa\u{2bb}a"), os.date("!%Y-%m-%d %H:%M", 86400 * 365.25 * 30 // 1))

print(pcall(error, "plain"))
print(select(2, pcall(error, { code = 7 })).code)
print(pcall(function() local nothing; return nothing.field end))
print(pcall(function() return 1 // 0 end))
print(xpcall(string.rep, function(message) return "handled: " .. message end))
print(load("return 1 +"))
print(pcall(function()
  local guard <close> = setmetatable({}, { __close = function(_, cause) print("closing after", cause) end })
  error("unwound", 0)
end))

local squares = coroutine.wrap(function()
  for n = 1, 3 do pcall(coroutine.yield, n * n) end
  error("spent", 0)
end)
print(squares(), squares(), squares(), pcall(squares))

local function fibonacci(n) return n < 2 and n or fibonacci(n - 1) + fibonacci(n - 2) end
print(fibonacci(21))

local words, state = {}, 1
for i = 1, 3000 do
  state = state * 48271 % 2147483647
  words[i] = ("%x"):format(state)
end
table.sort(words, function(a, b) return a:reverse() < b:reverse() end)
print(words[1], words[3000], select(2, table.concat(words, " "):gsub("a%d+", "")))

local function tree(depth) return depth == 0 and {} or { tree(depth - 1), tree(depth - 1) } end
local weak = setmetatable({ tree(12) }, { __mode = "v" })
collectgarbage()
print(weak[1])

local x, velocity = 1.0, 0.0
for _ = 1, 5000 do
  velocity = velocity - x * 0.01 / (1 + x * x)
  x = x + velocity * 0.01
end
print(("%.17g %.17g"):format(x, velocity))
io.write(("done"):rep(2, ", "), "\n")
