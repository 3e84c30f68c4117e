//! Special registers.

use outrigger_ir::kernel::{Builtin, Space};
use outrigger_ir::{Global, GlobalKind, Linkage, Result, RmwOperation, Type, Variable, bail};

use super::Site;
use super::operand::lane_named;
use crate::lift::build::Term;

const ALONG_AXES: [(&str, Builtin); 4] = [
    ("%tid", Builtin::LocalId),
    ("%ntid", Builtin::LocalSize),
    ("%ctaid", Builtin::GroupId),
    ("%nctaid", Builtin::GroupCount),
];

/// Whether `name` is a special register that is a vector.
pub(super) fn has_axes(name: &str) -> bool {
    ALONG_AXES.iter().any(|it| it.0 == name)
}

/// How many warps a multiprocessor has room for.
const WARPS: u32 = 64;

/// How far the clock goes each time that it is read.
const TICK: u64 = 32;

impl<'b> Site<'_, 'b> {
    /// The launch is the first, and the GPU has one multiprocessor.
    pub(super) fn special_register(&self, name: &str, member: &str) -> Result<Term<'b>> {
        let builder = self.builder;
        if let Some((&(_, query), axis)) = ALONG_AXES.iter().find(|it| it.0 == name).zip(lane_named(member)) {
            return Ok(if axis == 3 {
                builder.word(0)
            } else {
                builder.builtin(query, &[builder.word(axis as u32)])
            });
        }
        let own_bit = || builder.word(1) << self.lane();
        Ok(match name {
            _ if !member.is_empty() => {
                bail!("`{name}.{member}` is not declared, and no special register with a model")
            }
            "%laneid" => self.lane(),
            "%warpid" => builder.builtin(Builtin::WarpId, &[]),
            "%dynamic_smem_size" => builder.builtin(Builtin::DynamicSharedSize, &[]),
            "%lanemask_eq" => own_bit(),
            "%lanemask_lt" => own_bit() - 1,
            "%lanemask_le" => (own_bit() << 1) - 1,
            "%lanemask_ge" => -own_bit(),
            "%lanemask_gt" => -(own_bit() << 1),
            "%nwarpid" => builder.word(WARPS),
            "%nsmid" | "%gridid" => builder.word(1),
            "%smid" => builder.word(0),
            "%clock" | "%clock64" | "%globaltimer" | "%globaltimer_lo" => self.clock(),
            "%clock_hi" | "%globaltimer_hi" => self.clock() >> 32,
            _ if name.strip_prefix("%envreg").is_some_and(|it| it.parse::<u8>().is_ok()) => builder.word(0),
            _ => bail!("`{name}` is not declared, and no special register with a model"),
        })
    }

    pub(super) fn lane(&self) -> Term<'b> {
        self.builder.builtin(Builtin::LaneId, &[])
    }

    /// Time passes only by being read, so that a wait ends and a run can be repeated.
    fn clock(&self) -> Term<'b> {
        let (module, mut variable) = (self.builder.module, Variable::default());
        variable.initializer = Some(module.constants.zero(Type::I64));
        let mut clock =
            Global::new(module.names.intern("ptx.clock"), Type::I64, GlobalKind::Variable(variable));
        (clock.linkage, clock.address_space) = (Linkage::Internal, Space::Global as u32);
        let tick = self.builder.constant(Type::I64, TICK);
        self.modify(self.builder.global(clock), RmwOperation::Add, tick, self.relaxed())
    }
}
