//! Statements that compute. Each guards its operands, so that none can give poison or an unspecified value.

use outrigger_ir::{FloatPredicate, IntPredicate};

use super::Generator;
use super::types::{I1, I32, Ty, Value, list};

impl Generator {
    pub(super) fn any_int(&mut self) -> Value {
        self.subject(Ty::is_int, Self::new_int_type)
    }

    fn any_float(&mut self) -> Value {
        self.subject(Ty::is_float, Self::new_float_type)
    }

    pub(super) fn any_vector(&mut self) -> Value {
        self.subject(|ty| ty.lanes().is_some(), Self::new_vector_type)
    }

    /// An integer or float type with as many lanes as `shape`; more often one of the program's.
    fn type_like(&mut self, shape: &Ty, float: bool) -> Ty {
        let lane = match self.any_type().lane() {
            lane if lane.is_number() && lane.is_float() == float => lane.clone(),
            _ if float => self.new_float_type(),
            _ => self.new_int_type(),
        };
        let too_large = !float && lane.bits() * shape.lanes().unwrap_or(1) > 600;
        shape.with_lane(if too_large { I32 } else { lane })
    }

    fn shift_amount(&mut self, ty: &Ty) -> Value {
        let bits = ty.lane_bits();
        if self.chance(50) {
            return ty.int(self.random.u32(..bits).into());
        }
        let amount = self.unknown(ty);
        let masked = self.binary("and", &amount, &ty.int((bits.next_power_of_two() - 1).into()));
        if bits.is_power_of_two() {
            return masked;
        }
        self.intrinsic(ty, "umin", &[ty], &[&masked, &ty.int((bits - 1).into())])
    }

    pub(super) fn integer(&mut self) -> Value {
        let a = self.any_int();
        let op = self.one_of(&["add", "add", "sub", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr"]);
        let b = if op.contains("sh") { self.shift_amount(&a.ty) } else { self.operand(&a.ty) };
        if op == "sub" && self.chance(30) { self.binary(op, &b, &a) } else { self.binary(op, &a, &b) }
    }

    pub(super) fn division(&mut self) -> Value {
        let (a, op) = (self.any_int(), self.one_of(&["udiv", "urem", "sdiv", "srem"]));
        let (ty, signed) = (&a.ty, op.starts_with('s'));
        let bits = ty.lane_bits().min(64);
        if bits < 3 {
            return self.binary(if signed { "urem" } else { op }, &a, &ty.int(1));
        }
        if self.chance(50) {
            let power = 1 << self.random.u32(1..bits - 1);
            let divisor = if self.chance(30) { power } else { self.random.i64(2..=power) };
            let sign = self.one_of(&[1, 1, -1]);
            return self.binary(op, &a, &ty.int(sign * divisor));
        }
        let (b, amount) = (self.unknown(ty), self.shift_amount(ty));
        let b = self.binary("ashr", &b, &amount);
        let next = self.binary("add", &b, &ty.int(signed.into()));
        let is_safe = self.compare("ugt", &next, &ty.int(signed.into()));
        let b = self.select(&is_safe, &b, &ty.int(3));
        self.binary(op, &a, &b)
    }

    /// An operation with a flag that its operands make true.
    pub(super) fn flagged(&mut self) -> Value {
        let a = self.any_int();
        let (ty, b) = (&a.ty, self.operand(&a.ty));
        let bits = ty.lane_bits();
        if bits < 4 {
            return self.emit(ty, format!("freeze {a}"));
        }
        let half = ty.int((bits / 2 + 1).into());
        let shift = self.one_of(&["lshr", "ashr"]);
        let [a, b] = [&a, &b].map(|it| self.binary(shift, it, &half));
        let (wrap, wider) = (if shift == "lshr" { "nuw nsw" } else { "nsw" }, self.type_like(ty, false));
        match self.random.u32(..7) {
            0 => self.binary(&format!("add {wrap}"), &a, &b),
            1 => self.binary(&format!("mul {wrap}"), &a, &b),
            2 => self.binary("sub nsw", &a, &b),
            3 if shift == "lshr" => self.resize(&a, &wider, "zext nneg"),
            4 if shift == "lshr" => {
                let high = self.binary("shl nuw", &b, &ty.int((bits / 2).into()));
                self.binary("or disjoint", &high, &a)
            }
            5 => {
                let factor = ty.int(self.random.i64(2..4));
                let product = self.binary(&format!("mul {wrap}"), &a, &factor);
                self.binary(if shift == "lshr" { "udiv exact" } else { "sdiv exact" }, &product, &factor)
            }
            _ => {
                let doubled = self.binary(&format!("shl {wrap}"), &a, &ty.int(1));
                self.binary(&format!("{shift} exact"), &doubled, &ty.int(1))
            }
        }
    }

    pub(super) fn integer_intrinsic(&mut self) -> Value {
        let a = self.any_int();
        let (ty, b, sign) = (&a.ty, self.operand(&a.ty), self.one_of(&["s", "u"]));
        let name = self.one_of(&[
            "min",
            "max",
            "add.sat",
            "sub.sat",
            "shl.sat",
            "cmp",
            "add",
            "sub",
            "mul",
            "abs",
            "ctlz",
            "cttz",
            "ctpop",
            "bitreverse",
            "bswap",
            "fshl",
            "fshr",
        ]);
        let signed_name = &format!("{sign}{name}");
        match name {
            "min" | "max" | "add.sat" | "sub.sat" => self.intrinsic(ty, signed_name, &[ty], &[&a, &b]),
            "shl.sat" => {
                let amount = self.shift_amount(ty);
                self.intrinsic(ty, signed_name, &[ty], &[&a, &amount])
            }
            "cmp" => {
                let result = &ty.with_lane(Ty::Int(self.one_of(&[2, 8, 32])));
                self.intrinsic(result, signed_name, &[result, ty], &[&a, &b])
            }
            "add" | "sub" | "mul" => {
                let flag = &ty.with_lane(I1);
                let pair = self.intrinsic(
                    &Ty::pair(ty, flag),
                    &format!("{signed_name}.with.overflow"),
                    &[ty],
                    &[&a, &b],
                );
                let result = self.emit(ty, format!("extractvalue {pair}, 0"));
                self.keep(result);
                self.emit(flag, format!("extractvalue {pair}, 1"))
            }
            "abs" | "ctlz" | "cttz" => self.intrinsic(ty, name, &[ty], &[&a, &I1.int(0)]),
            "fshl" | "fshr" => {
                let (b, amount) = (self.one_of(&[&a, &b, &b]), self.operand(ty));
                self.intrinsic(ty, name, &[ty], &[&a, b, &amount])
            }
            "bswap" if !ty.lane_bits().is_multiple_of(16) => self.intrinsic(ty, "ctpop", &[ty], &[&a]),
            _ => self.intrinsic(ty, name, &[ty], &[&a]),
        }
    }

    pub(super) fn float(&mut self) -> Value {
        let a = self.any_float();
        let (ty, b) = (&a.ty, self.operand(&a.ty));
        match self.random.u32(..16) {
            0..7 => {
                let op =
                    self.one_of(&["fadd", "fadd", "fsub", "fsub", "fmul", "fmul", "fdiv", "fdiv", "frem"]);
                self.binary(op, &a, &b)
            }
            7 => self.emit(ty, format!("fneg {a}")),
            8 => {
                let sign = self.without_nan(&b);
                self.intrinsic(ty, "copysign", &[ty], &[&a, &sign])
            }
            9 => {
                let c = self.operand(ty);
                self.intrinsic(ty, "fma", &[ty], &[&a, &b, &c])
            }
            10 => {
                // Either zero may come of two, and adding +0 makes both the same.
                let name = self.one_of(&["minnum", "maxnum"]);
                let extreme = self.intrinsic(ty, name, &[ty], &[&a, &b]);
                self.binary("fadd", &extreme, &ty.zero())
            }
            11 => {
                let name = self.one_of(&["minimum", "maximum", "minimumnum", "maximumnum"]);
                self.intrinsic(ty, name, &[ty], &[&a, &b])
            }
            12 => {
                let exponents = &ty.with_lane(I32);
                let exponent = self.operand(exponents);
                let exponent = self.binary("ashr", &exponent, &exponents.int(26));
                self.intrinsic(ty, "ldexp", &[ty, exponents], &[&a, &exponent])
            }
            13 => {
                let classes = self.random.i64(..) & 0x3fc | self.one_of(&[0, 3]);
                self.intrinsic(&ty.with_lane(I1), "is.fpclass", &[ty], &[&a, &I32.int(classes)])
            }
            _ => {
                let name =
                    self.one_of(&["fabs", "sqrt", "floor", "ceil", "trunc", "round", "roundeven", "rint"]);
                self.intrinsic(ty, name, &[ty], &[&a])
            }
        }
    }

    pub(super) fn conversion(&mut self) -> Value {
        let (a, signed) = (self.subject(Ty::is_number, Self::new_int_type), self.chance(50));
        let to_float = self.chance(if a.ty.is_float() { 40 } else { 15 });
        let to = &self.type_like(&a.ty, to_float);
        match (a.ty.is_float(), to_float) {
            (false, false) => self.resize(&a, to, if signed { "sext" } else { "zext" }),
            (false, true) => self.cast(if signed { "sitofp" } else { "uitofp" }, &a, to),
            (true, true) if to.bits() == a.ty.bits() => self.emit(&a.ty, format!("freeze {a}")),
            (true, true) => self.cast(if to.bits() < a.ty.bits() { "fptrunc" } else { "fpext" }, &a, to),
            (true, false) => {
                let op = if signed { "fptosi" } else { "fptoui" };
                if self.chance(30) {
                    return self.intrinsic(to, &format!("{op}.sat"), &[to, &a.ty], &[&a]);
                }
                let magnitude = self.intrinsic(&a.ty, "fabs", &[&a.ty], &[&a]);
                let fits =
                    self.compare("olt", &magnitude, &a.ty.power_of_two(to.lane_bits() - u32::from(signed)));
                let guarded = self.select(&fits, if signed { &a } else { &magnitude }, &a.ty.zero());
                self.cast(op, &guarded, to)
            }
        }
    }

    pub(super) fn reinterpretation(&mut self) -> Value {
        let a = self.subject(Ty::is_number, Self::new_int_type);
        let (bits, float) = (a.ty.bits(), self.new_float_type());
        let lanes: Vec<_> = (1..=16).filter(|&lanes| bits.is_multiple_of(lanes)).collect();
        let lane = if bits.is_multiple_of(float.bits()) && self.chance(40) {
            float
        } else {
            Ty::Int(bits / self.one_of(&lanes))
        };
        let to = if lane.bits() == bits { lane } else { Ty::Vector(bits / lane.bits(), lane.into()) };
        if to.lane_bits() > 64 && to.is_int() && !self.has(super::Feature::WideIntegers) {
            return a;
        }
        let a = self.without_nan(&a);
        let result = self.cast("bitcast", &a, &to);
        self.without_nan(&result)
    }

    fn comparison_of(&mut self, a: &Value) -> Value {
        let b = self.operand(&a.ty);
        let predicate = match a.ty {
            Ty::Pointer => self.one_of(&["eq", "ne", "ult", "uge"]),
            _ if a.ty.is_float() => self.one_of(FloatPredicate::ALL).keyword(),
            _ => self.one_of(IntPredicate::ALL).keyword(),
        };
        self.compare(predicate, a, &b)
    }

    pub(super) fn comparison(&mut self) -> Value {
        let a = self.subject(|ty| ty.is_number() || *ty == Ty::Pointer, Self::new_int_type);
        self.comparison_of(&a)
    }

    /// An `i1`.
    pub(super) fn condition(&mut self) -> Value {
        if self.chance(20) {
            return self.unknown(&I1);
        }
        let a = self.subject(|ty| matches!(ty, Ty::Int(_) | Ty::Float(_) | Ty::Pointer), Self::new_int_type);
        let first = self.comparison_of(&a);
        if self.chance(75) {
            return first;
        }
        let second = self.condition();
        match self.one_of(&["and", "or", "xor", "both", "either"]) {
            "both" => self.select(&first, &second, &I1.int(0)),
            "either" => self.select(&first, &I1.int(1), &second),
            op => self.binary(op, &first, &second),
        }
    }

    pub(super) fn selection(&mut self) -> Value {
        let a = self.subject(|_| true, Self::new_int_type);
        let b = self.operand(&a.ty);
        let condition =
            if a.ty.is_number() && self.chance(50) { self.comparison_of(&a) } else { self.condition() };
        if self.chance(50) { self.select(&condition, &a, &b) } else { self.select(&condition, &b, &a) }
    }

    pub(super) fn vector(&mut self) -> Value {
        let a = self.any_vector();
        let (ty, lane, lanes) = (&a.ty, a.ty.lane(), a.ty.lanes().unwrap_or(1));
        match self.random.u32(..8) {
            0..2 => {
                let index = self.below(lanes);
                self.emit(lane, format!("extractelement {a}, {index}"))
            }
            2..4 => {
                let (element, index) = (self.operand(lane), self.below(lanes));
                self.emit(ty, format!("insertelement {a}, {element}, {index}"))
            }
            4..6 => {
                let (b, count) =
                    (self.operand(ty), if self.chance(60) { lanes } else { self.random.u32(1..6) });
                let mask = list((0..count).map(|_| I32.int(self.random.u32(..2 * lanes).into())));
                self.emit(
                    &Ty::Vector(count, lane.clone().into()),
                    format!("shufflevector {a}, {b}, <{count} x i32> <{mask}>"),
                )
            }
            _ => {
                let ints = ["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"];
                let op =
                    self.one_of(if ty.is_int() { &ints } else { &["fadd", "fmul", "fminimum", "fmaximum"] });
                let start = matches!(op, "fadd" | "fmul").then(|| self.operand(lane));
                self.intrinsic(
                    lane,
                    &format!("vector.reduce.{op}"),
                    &[ty],
                    &start.iter().chain([&a]).collect::<Vec<_>>(),
                )
            }
        }
    }

    pub(super) fn aggregate(&mut self) -> Value {
        let is_aggregate = |ty: &Ty| ty.lanes().is_none() && !ty.members().is_empty();
        let a = self.subject(is_aggregate, |it| Ty::pair(&it.any_type(), &it.any_type()));
        let (mut member, mut path) = (a.ty.clone(), Vec::new());
        while is_aggregate(&member) && (path.is_empty() || self.chance(70)) {
            let (index, next) = self.one_of(&member.members().into_iter().enumerate().collect::<Vec<_>>());
            path.push(index);
            member = next;
        }
        if self.chance(50) {
            return self.emit(&member, format!("extractvalue {a}, {}", list(path)));
        }
        let new = self.operand(&member);
        self.emit(&a.ty, format!("insertvalue {a}, {new}, {}", list(path)))
    }
}
