//! Launches: what threads see of each other, and how their faults are told.

use std::fmt::Write;

use outrigger_interp::kernel::{self, Argument, Call, Dialect, Intrinsic, Launch, Neutral, Party, Words};
use outrigger_ir::kernel::Builtin;
use outrigger_ir::{Module, Result, verify};
use outrigger_llvm::Mode;

/// `text`, and a declaration of every built-in.
fn module(text: &str) -> Module {
    let mut text = text.to_owned();
    for builtin in Builtin::ALL {
        let parameters: Vec<_> = builtin.parameters().iter().map(|ty| name(*ty)).collect();
        writeln!(text, "declare {} @{}({})", name(builtin.result()), builtin.name(), parameters.join(", "))
            .unwrap();
    }
    let mut module = outrigger_llvm::read("test.ll", text.into(), Mode::Compile).unwrap();
    module.load_all().and_then(|()| verify::module(&module)).unwrap();
    module
}

fn name(ty: outrigger_ir::Type) -> String {
    let module = Module::default();
    module.types.display(&module.names, ty)
}

/// A kernel in which `body` makes `%result` of the thread's `%id`, for its place in `%out`. `body` starts on line 5.
fn kernel(body: &str, globals: &str) -> Module {
    module(&format!(
        "define spir_kernel void @test(ptr addrspace(1) %out) {{
         entry:
           %wide = call i64 @outrigger.global.id(i32 0)
           %id = trunc i64 %wide to i32
           {body}
           %place = getelementptr i32, ptr addrspace(1) %out, i64 %wide
           store i32 %result, ptr addrspace(1) %place
           ret void
         }}\n{globals}\n"
    ))
}

fn numbers(argument: &Argument) -> Vec<i32> {
    argument.bytes().as_chunks().0.iter().map(|&bytes| i32::from_le_bytes(bytes)).collect()
}

fn launch_in(dialect: &dyn Dialect, module: &Module, threads: u32, local: u32) -> Result<Vec<i32>> {
    let mut stdout = Vec::new();
    let mut launch = Launch::new("test", &[threads.into()], &mut stdout);
    (launch.local, launch.shared_bytes, launch.max_steps) = (vec![local], 16, Some(10_000_000));
    launch.arguments.push(Argument::Buffer(vec![0xff; 4 * threads as usize]));
    kernel::run(module, dialect, &mut launch)?;
    Ok(numbers(&launch.arguments[0]))
}

/// The result of each thread of one group.
fn results(threads: u32, body: &str, globals: &str) -> Vec<i32> {
    launch_in(&Neutral, &kernel(body, globals), threads, threads).unwrap()
}

/// Expects two groups of four threads to fault.
#[track_caller]
fn faults(body: &str, globals: &str, parts: &[&str]) {
    let error = launch_in(&Neutral, &kernel(body, globals), 8, 4).unwrap_err().to_string();
    parts.iter().for_each(|part| assert!(error.contains(part), "no {part:?} in {error}"));
}

/// `then` runs on the threads below `count`, and `otherwise` on the others. They stand on lines 8 and 11.
fn split(count: u32, then: &str, otherwise: &str) -> String {
    format!(
        "%low = icmp ult i32 %id, {count}\n br i1 %low, label %then, label %else
         then:\n {then}\n br label %join\n else:\n {otherwise}\n br label %join\n join:\n"
    )
}

const BARRIER: &str = "call void @outrigger.barrier()";
const ZERO: &str = "%result = add i32 0, 0";

#[test]
fn threads_know_their_places_along_every_axis() {
    let mut text = "define spir_kernel void @test() {\n%list = alloca [4 x i64]\n".to_owned();
    for query in ["global.id", "local.id", "group.id", "group.count", "local.size", "global.size"] {
        for axis in 0..4 {
            writeln!(
                text,
                "%{query}{axis} = call i64 @outrigger.{query}(i32 {axis})
                 %at.{query}{axis} = getelementptr i64, ptr %list, i32 {axis}
                 store i64 %{query}{axis}, ptr %at.{query}{axis}"
            )
            .unwrap();
        }
        text += "call i32 @outrigger.printf(ptr @format, ptr %list)\n";
    }
    let module = module(
        &(text + "ret void\n}\n@format = constant [18 x i8] c\"%ld%ld%ld%ld \\00\\00\\00\\00\\00\"\n"),
    );
    let mut stdout = Vec::new();
    let mut launch = Launch::new("test", &[4, 6, 2], &mut stdout);
    (launch.local, launch.offset) = (vec![2, 3, 1], vec![1, 0, 5]);
    kernel::run(&module, &Neutral, &mut launch).unwrap();
    let printed = String::from_utf8(stdout).unwrap();
    assert_eq!(printed.len(), 48 * 30);
    assert!(printed.starts_with("1050 0000 0000 2221 2311 4621 2050 1000 "), "{printed}");
    assert!(printed.ends_with("4560 1200 1110 2221 2311 4621 "), "{printed}");
}

#[test]
fn a_group_is_chosen_that_divides_the_grid_and_suits_the_kernel() {
    let grid = |global: &[u64], local: &[u32], required| {
        let (mut stdout, mut bounds) = (Vec::new(), kernel::Bounds::default());
        let mut launch = Launch::new("test", global, &mut stdout);
        (launch.local, bounds.required) = (local.to_vec(), required);
        launch.grid(bounds).map(|grid| (grid.local, grid.groups)).map_err(|error| error.to_string())
    };
    assert_eq!(grid(&[1000], &[], None), Ok(([250, 1, 1], [4, 1, 1])));
    assert_eq!(grid(&[257, 6, 128], &[], None), Ok(([1, 6, 32], [257, 1, 4])));
    assert_eq!(grid(&[64], &[], Some([8, 1, 1])), Ok(([8, 1, 1], [8, 1, 1])));
    assert!(grid(&[64], &[4], Some([8, 1, 1])).unwrap_err().contains("requires"));
    assert!(grid(&[10], &[4], None).unwrap_err().contains("don't divide"));
    assert!(grid(&[0], &[], None).unwrap_err().contains("at least one"));
    assert!(grid(&[u32::MAX.into(); 3], &[u32::MAX; 3], None).unwrap_err().contains("too large"));
}

#[test]
fn each_group_has_its_own_shared_memory_behind_any_pointer() {
    let body = "%local = call i64 @outrigger.local.id(i32 0)
        %own = getelementptr i32, ptr addrspace(3) @dynamic, i64 %local
        store i32 %id, ptr addrspace(3) %own
        %old = atomicrmw add ptr addrspace(3) @count, i32 100 syncscope(\"workgroup\") monotonic
        call void @outrigger.barrier()
        %mirror = sub i64 3, %local
        %generic = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @same to ptr), i64 %mirror
        %other = load i32, ptr %generic
        %count = load i32, ptr addrspace(3) @count
        %shared = call i1 @outrigger.points.into(ptr %generic, i32 3)
        %sum = add i32 %other, %count
        %result = select i1 %shared, i32 %sum, i32 0";
    let globals = "@dynamic = external addrspace(3) global [0 x i32]
        @same = external addrspace(3) global [0 x i32]
        @count = addrspace(3) global i32 0";
    let results = launch_in(&Neutral, &kernel(body, globals), 8, 4).unwrap();
    assert_eq!(results, [403, 402, 401, 400, 407, 406, 405, 404]);
}

#[test]
fn a_thread_that_spins_lets_the_others_run() {
    let body = "br label %wait
        wait:
          %turn = load atomic i32, ptr @turn acquire, align 4
          %mine = icmp eq i32 %turn, %id
          br i1 %mine, label %go, label %wait
        go:
          %result = atomicrmw sub ptr @turn, i32 1 release";
    assert_eq!(results(5, body, "@turn = global i32 4"), [0, 1, 2, 3, 4]);
}

#[test]
fn warps_exchange_values() {
    // Of 36 threads, the second warp has four.
    let warp = |call: &str| {
        let body = format!(
            "%odd = trunc i32 %id to i1\n %next = add i32 %id, 1\n %lane = and i32 %next, 3
             %signed = sub i32 %id, 33\n %half = lshr i64 %wide, 1\n {call}"
        );
        let results = results(36, &body, "");
        [results[0], results[3], results[35]]
    };
    let call = |name: &str, value: &str| {
        warp(&format!("%result = call i32 @outrigger.warp.{name}(i32 -1, {value})"))
    };
    let vote = |name: &str, value: &str| {
        warp(&format!(
            "%vote = call i1 @outrigger.warp.{name}(i32 -1, i1 {value})\n %result = zext i1 %vote to i32"
        ))
    };
    assert_eq!(call("shuffle", "i32 %id, i32 %lane"), [1, 0, 32]);
    assert_eq!(call("ballot", "i1 %odd"), [0xaaaa_aaaa_u32 as i32, 0xaaaa_aaaa_u32 as i32, 0xa]);
    assert_eq!(call("match.any", "i64 %half"), [3, 12, 12]);
    assert_eq!(call("match.all", "i64 %half"), [0; 3]);
    assert_eq!(call("match.all", "i64 7"), [-1, -1, 0xf]);
    assert_eq!(call("reduce.add", "i32 %id"), [496, 496, 134]);
    assert_eq!(call("reduce.smin", "i32 %signed"), [-33, -33, -1]);
    assert_eq!(call("reduce.smax", "i32 %signed"), [-2, -2, 2]);
    assert_eq!(call("reduce.umin", "i32 %signed"), [-33, -33, 0]);
    assert_eq!(call("reduce.umax", "i32 %signed"), [-2, -2, -1]);
    assert_eq!(call("reduce.and", "i32 %id"), [0, 0, 32]);
    assert_eq!(call("reduce.or", "i32 %id"), [31, 31, 35]);
    assert_eq!(call("reduce.xor", "i32 %next"), [32, 32, 4]);
    assert_eq!([vote("all", "%odd"), vote("any", "%odd"), vote("uniform", "%odd")], [[0; 3], [1; 3], [0; 3]]);
    assert_eq!([vote("all", "1"), vote("any", "0"), vote("uniform", "0")], [[1; 3], [0; 3], [1; 3]]);
}

#[test]
fn lanes_that_part_converge_again() {
    let active = "call i32 @outrigger.warp.active()";
    let body = split(1, &format!("%a = {active}"), &format!("%b = {active}"))
        + &format!("%apart = phi i32 [%a, %then], [%b, %else]\n %all = {active}\n")
        + "%high = shl i32 %all, 8\n %result = or i32 %high, %apart";
    assert_eq!(results(4, &body, ""), [0xf01, 0xf0e, 0xf0e, 0xf0e]);
}

#[test]
fn barriers_count_and_hand_over() {
    let count = "%odd = trunc i32 %id to i1\n %result = call i32 @outrigger.barrier.count(i1 %odd)";
    assert_eq!(results(70, count, ""), [35; 70]);
    let (wait, arrive) = (
        "call void @outrigger.barrier.wait(i32 1, i32 64)",
        "call void @outrigger.barrier.arrive(i32 1, i32 64)",
    );
    let body = split(2, wait, &format!("store i32 9, ptr @box\n {arrive}")) + "%result = load i32, ptr @box";
    assert_eq!(results(35, &body, "@box = global i32 0"), [9; 35]);
    let loose =
        split(1, "call void @outrigger.exit()", "call void @outrigger.barrier.wait(i32 0, i32 0)") + ZERO;
    assert_eq!(results(3, &loose, ""), [-1, 0, 0]);
}

#[test]
fn a_divergent_barrier_names_the_threads_and_their_places() {
    let here = "in thread (0, 0, 0) of group (0, 0, 0)\n  --> test.ll:8:2, in @test";
    faults(&(split(2, BARRIER, "") + ZERO), "", &["divergent barrier", here, "thread (2, 0, 0) has ended"]);
    faults(
        &(split(3, BARRIER, BARRIER) + ZERO),
        "",
        &[here, "thread (3, 0, 0) waits elsewhere: test.ll:11:2"],
    );
    let wrapped = format!("define void @wait() {{\n {BARRIER}\n ret void\n}}");
    faults(&(split(3, "call void @wait()", "call void @wait()") + ZERO), &wrapped, &["divergent barrier"]);
    let warp = "call void @outrigger.warp.barrier(i32 15)";
    faults(
        &(split(1, warp, BARRIER) + ZERO),
        "",
        &["not all lanes in 0x0000000f", here, "thread (1, 0, 0) waits"],
    );
    faults(&format!("call void @outrigger.warp.barrier(i32 7)\n {ZERO}"), "", &["lane 3", "lacks it"]);
    faults(
        &format!("call void @outrigger.barrier.wait(i32 2, i32 64)\n {ZERO}"),
        "",
        &["fewer than 64 threads"],
    );
}

#[test]
fn a_bad_access_names_its_object_its_thread_and_its_place() {
    let load = |base: &str, space: u32, offset: i32| {
        format!(
            "%offset = mul i32 %id, {offset}\n %at = getelementptr i8, ptr addrspace({space}) {base}, i32 %offset
             %result = load i32, ptr addrspace({space}) %at, align 4"
        )
    };
    let globals =
        "@tile = addrspace(3) global [6 x i32] undef\n @dynamic = external addrspace(3) global [0 x i32]";
    let past = "out-of-bounds load of 4 bytes at offset 40 of argument 0, which has 32 bytes, \
        in thread (1, 0, 0) of group (0, 0, 0)\n  --> test.ll:7:";
    faults(&load("%out", 1, 40), globals, &[past]);
    faults(&load("%out", 1, -4), globals, &["at offset -4 of argument 0"]);
    faults(&load("%out", 1, 20000), globals, &["at offset 20000 of argument 0"]);
    faults(
        &load("@tile", 3, 4),
        globals,
        &["of @tile, which has 24 bytes, in thread (2, 0, 0) of group (1, 0, 0)"],
    );
    faults(&load("@dynamic", 3, 4), globals, &["of the dynamic shared memory, which has 16 bytes"]);
    faults(&load("%out", 1, 2), globals, &["isn't aligned to 4 bytes"]);
    let cast = "addrspacecast (ptr addrspace(3) @tile to ptr addrspace(1))";
    faults(&load(cast, 1, 0), globals, &["a pointer to global memory is used to reach shared memory"]);
}

#[test]
fn what_never_ends_or_has_no_meaning_is_an_error() {
    faults(&format!("br label %a\n a: br label %a\n b: {ZERO}"), "", &["past its limit of 10000000 steps"]);
    faults(
        "%result = call i32 @llvm.acme.spin()",
        "declare i32 @llvm.acme.spin()",
        &["can't model", "@llvm.acme.spin"],
    );
    faults("%result = call i32 @outrigger.local.id(i32 0)", "", &["must have the type i64 (i32)"]);
    let deep = "define i32 @deep() {\n %n = call i32 @deep()\n ret i32 %n\n}";
    let error = launch_in(&Neutral, &kernel("%result = call i32 @deep()", deep), 1024, 1024).unwrap_err();
    assert!(error.message().starts_with("the stack overflows"), "{error}");
}

#[test]
fn arguments_pass_by_value_and_are_checked() {
    let module = module(
        "define spir_kernel void @test(ptr addrspace(1) %out, ptr byval({ i8, i32 }) %pair, <3 x i16> %lanes,
                                       ptr addrspace(3) %scratch) {
           %id = call i64 @outrigger.global.id(i32 0)
           %field = getelementptr i8, ptr %pair, i32 4
           %old = atomicrmw add ptr %field, i32 1 monotonic
           %lane = extractelement <3 x i16> %lanes, i64 %id
           store i16 %lane, ptr addrspace(3) %scratch
           %back = load i16, ptr addrspace(3) %scratch
           %wide = sext i16 %back to i32
           %sum = add i32 %old, %wide
           %place = getelementptr i32, ptr addrspace(1) %out, i64 %id
           store i32 %sum, ptr addrspace(1) %place
           ret void
         }\n",
    );
    let run = |change: fn(&mut Launch<'_>)| {
        let mut stdout = Vec::new();
        let mut launch = Launch::new("test", &[3], &mut stdout);
        let (pair, lanes) = (vec![0, 0, 0, 0, 10, 0, 0, 0], vec![1, 0, 2, 0, 255, 255, 0, 0]);
        launch.arguments = vec![
            Argument::Buffer(vec![0; 12]),
            Argument::Value(pair),
            Argument::Value(lanes),
            Argument::Local(2),
        ];
        change(&mut launch);
        kernel::run(&module, &Neutral, &mut launch)
            .map(|_| numbers(&launch.arguments[0]))
            .map_err(|it| it.to_string())
    };
    let refuses = |change, part| assert!(run(change).unwrap_err().contains(part), "{:?}", run(change));
    assert_eq!(run(|_| ()), Ok(vec![11, 12, 9]));
    refuses(|launch| launch.arguments.truncate(1), "takes 4 arguments, and the launch has 1");
    refuses(
        |launch| launch.arguments[1] = Argument::Value(vec![0; 5]),
        "argument 1 has 5 bytes, but its parameter has 8",
    );
    refuses(|launch| launch.arguments[0] = Argument::Null, "through a null pointer");
    refuses(|launch| launch.arguments[0] = Argument::Local(12), "argument 0 is shared memory");
    refuses(|launch| launch.arguments[3] = Argument::Buffer(vec![0; 2]), "argument 3 is a buffer");
    refuses(|launch| launch.arguments[2] = Argument::Buffer(vec![0; 2]), "argument 2 is a pointer");
    refuses(|launch| launch.kernel = "other".into(), "the kernels are: test");
}

#[test]
fn a_kernel_prints_as_cuda_and_opencl_do() {
    let string = |name, text: &str| format!("@{name} = constant [{} x i8] c\"{text}\\00\"\n", text.len() + 1);
    let text =
        "@list = constant { i32, double, i32, i32, ptr } { i32 -1, double 2.5, i32 120, i32 7, ptr @word }
        declare i32 @printf(ptr, ...)
        define spir_kernel void @test() {
          %count = call i32 @outrigger.printf(ptr @packed, ptr @list)
          call i32 (ptr, ...) @printf(ptr @vectors, i32 %count, <3 x i8> <i8 1, i8 -2, i8 3>,
                                      <2 x float> <float 1.5, float 2.0>, <2 x half> <half 0.5, half 4.0>)
          ret void
        }\n";
    let strings = [
        string("word", "end"),
        string("packed", "%d %g %c%u %s;"),
        string("vectors", "%d %v3hhd %.1v2hlf %v2hg"),
    ];
    let mut stdout = Vec::new();
    kernel::run(&module(&(strings.concat() + text)), &Neutral, &mut Launch::new("test", &[1], &mut stdout))
        .unwrap();
    assert_eq!(String::from_utf8(stdout).unwrap(), "-1 2.5 x7 end;5 1,-2,3 1.5,2.0 0.5,4");
}

/// Has one intrinsic: the sum of what the threads before the caller pass.
struct Scanning;

impl Dialect for Scanning {
    fn intrinsic(&self, name: &str) -> Option<Intrinsic> {
        let scan = |call: &mut Call<'_, '_>| {
            let (own, offers) =
                (call.builtin(Builtin::LocalId, &[0])?, call.meet(Party::Group, call.words(0))?);
            call.builtin(Builtin::Barrier, &[])?;
            Ok(Words::from_slice(&[offers.iter().take(own as usize).map(|(_, offer)| offer[0]).sum()]))
        };
        (name == "scan").then(|| Box::new(scan) as Intrinsic)
    }
}

#[test]
fn a_dialect_adds_operations_of_a_whole_group() {
    let module = kernel("%result = call i32 @scan(i32 %id)", "declare i32 @scan(i32)");
    assert_eq!(launch_in(&Scanning, &module, 8, 4).unwrap(), [0, 0, 1, 3, 0, 4, 9, 15]);
}
