//! The one table of NVVM intrinsics: each row has a pattern of names, and the PTX for them.
//!
//! A pattern is a name after `llvm.nvvm.`. `{a,b}` is a choice, whose text `$0`, `$1` and so on stand for in the
//! PTX; `{a=x}` gives `x` for `a`. A last `*` takes the types that the name is overloaded on. For the operands
//! in angle brackets, see [`super::Template`].

use crate::chip::Since;

pub(super) struct Row {
    pub(super) names: &'static str,
    pub(super) text: &'static str,
    pub(super) since: Since,
}

macro_rules! rows {
    ($($chip:literal $version:literal { $($names:literal => $text:literal,)* })*) => {
        &[$($(Row { names: $names, text: $text, since: Since($chip, $version) },)*)*]
    };
}

/// The starts of the names that later chips don't all inherit, each with the chips that have them.
pub(super) const EXCLUSIVE: &[(&str, &str)] = &[
    ("wgmma.", "sm_90a"),
    ("setmaxnreg.", "sm_{90,100,101,103,107,110,120,121}{a,f}"),
    ("redux.sync.f", "sm_{100,103,107}{a,f}"),
];

#[rustfmt::skip]
pub(super) const ROWS: &[Row] = rows! {
    // Special registers.
    50 60 {
        "read.ptx.sreg.{tid,ntid,ctaid,nctaid}.{x,y,z,w}" => "mov.u32 <=r>, %$0.$1",
        "read.ptx.sreg.{laneid,warpid,nwarpid,smid,nsmid,gridid,clock,pm0,pm1,pm2,pm3}" => "mov.u32 <=r>, %$0",
        "read.ptx.sreg.{total_smem_size,dynamic_smem_size,globaltimer.lo=globaltimer_lo}" => "mov.u32 <=r>, %$0",
        "read.ptx.sreg.{clock64,globaltimer}" => "mov.u64 <=l>, %$0",
        "read.ptx.sreg.lanemask.{eq,le,lt,ge,gt}" => "mov.u32 <=r>, %lanemask_$0",
        "read.ptx.sreg.envreg{,1,2}{0,1,2,3,4,5,6,7,8,9}" => "mov.b32 <=r>, %envreg$0$1",
        "read.ptx.sreg.envreg{30,31}" => "mov.b32 <=r>, %envreg$0",
        "read.ptx.sreg.warpsize" => "mov.u32 <=r>, WARP_SZ",
    }
    90 78 {
        "read.ptx.sreg.{,n}clusterid.{x,y,z,w}" => "mov.u32 <=r>, %$0clusterid.$1",
        "read.ptx.sreg.cluster.{,n}{ctaid.x,ctaid.y,ctaid.z,ctaid.w,ctarank}" => "mov.u32 <=r>, %cluster_$0$1",
        "is_explicit_cluster" => "mov.pred <=p>, %is_explicit_cluster",
    }
    90 81 { "read.ptx.sreg.aggr_smem_size" => "mov.u32 <=r>, %aggr_smem_size", }

    // Barriers and fences, also by their names before LLVM 21.
    50 60 {
        "barrier.cta.{sync.aligned=bar,sync=barrier}.all" => "$0.sync <r>",
        "barrier.cta.{sync,arrive}{.aligned=bar,=barrier}.count" => "$1.$0 <r>, <r>",
        "barrier.cta.red.{and,or}{.aligned=bar,=barrier}.all" => "$1.red.$0.pred <=p>, <r>, <p>",
        "barrier.cta.red.{and,or}{.aligned=bar,=barrier}.count" => "$1.red.$0.pred <=p>, <r>, <r>, <p>",
        "barrier.cta.red.popc{.aligned=bar,=barrier}.all" => "$0.red.popc.u32 <=r>, <r>, <p>",
        "barrier.cta.red.popc{.aligned=bar,=barrier}.count" => "$0.red.popc.u32 <=r>, <r>, <r>, <p>",
        "barrier0" => "bar.sync 0",
        "{bar.sync,barrier.n=bar.sync,barrier.sync}" => "$0 <r>",
        "{barrier=bar,barrier.sync.cnt=barrier}" => "$0.sync <r>, <r>",
        "barrier0.popc" => "setp.ne.b32 <%p>, <r>, 0; bar.red.popc.u32 <=r>, 0, <%p>",
        "barrier0.{and,or}" => "setp.ne.b32 <%p>, <r>, 0; bar.red.$0.pred <%p>, 0, <%p>; selp.b32 <=r>, 1, 0, <%p>",
        "bar.warp.sync" => "bar.warp.sync <r>",
        "membar.{cta,gl,sys}" => "membar.$0",
        "exit" => "exit",
        "pm.event.mask" => "pmevent.mask <n>",
    }
    70 63 { "nanosleep" => "nanosleep.u32 <r>", }
    70 75 { "fence.proxy.alias" => "fence.proxy.alias", }
    90 78 {
        "barrier.cluster.{arrive,wait}{,.aligned}" => "barrier.cluster.$0$1",
        "fence.sc.cluster" => "fence.sc.cluster",
        "griddepcontrol.{wait,launch.dependents=launch_dependents}" => "griddepcontrol.$0",
    }
    90 80 {
        "barrier.cluster.arrive.relaxed{,.aligned}" => "barrier.cluster.arrive.relaxed$0",
        "fence.proxy.async{,.global,.shared_cta=.shared::cta,.shared_cluster=.shared::cluster}" => "fence.proxy.async$0",
        "fence.mbarrier_init.release.cluster" => "fence.mbarrier_init.release.cluster",
        "setmaxnreg.{inc,dec}.sync.aligned.u32" => "setmaxnreg.$0.sync.aligned.u32 <n>",
        "wgmma.{fence,commit_group}.sync.aligned" => "wgmma.$0.sync.aligned",
        "wgmma.wait_group.sync.aligned" => "wgmma.wait_group.sync.aligned <n>",
    }

    // Warps. Where there is no mask, all threads that are running take part.
    50 60 {
        "shfl.sync.{up,down,bfly,idx}.{i32=r,f32=f}" => "shfl.sync.$0.b32 <=$1>, <$11>, <r2>, <r3>, <r0>",
        "shfl.sync.{up,down,bfly,idx}.{i32=r,f32=f}p" => "shfl.sync.$0.b32 <=$1>|<=p>, <$11>, <r2>, <r3>, <r0>",
        "vote.{all,any,uni}.sync" => "vote.sync.$0.pred <=p>, <p1>, <r0>",
        "vote.ballot.sync" => "vote.sync.ballot.b32 <=r>, <p1>, <r0>",
        "fns" => "fns.b32 <=r>, <r>, <r>, <r>",
    }
    50 62 {
        "activemask" => "activemask.b32 <=r>",
        "shfl.{up,down,bfly,idx}.{i32=r,f32=f}" => "activemask.b32 <%r>; shfl.sync.$0.b32 <=$1>, <$1>, <r>, <r>, <%r>",
        "shfl.{up,down,bfly,idx}.{i32=r,f32=f}p" => "activemask.b32 <%r>; shfl.sync.$0.b32 <=$1>|<=p>, <$1>, <r>, <r>, <%r>",
        "vote.{all,any,uni}" => "activemask.b32 <%r>; vote.sync.$0.pred <=p>, <p>, <%r>",
        "vote.ballot" => "activemask.b32 <%r>; vote.sync.ballot.b32 <=r>, <p>, <%r>",
    }
    70 60 {
        "match.any.sync.i32" => "match.any.sync.b32 <=r>, <r1>, <r0>",
        "match.any.sync.i64" => "match.any.sync.b64 <=r>, <l1>, <r0>",
        "match.all.sync.i32p" => "match.all.sync.b32 <=r>|<=p>, <r1>, <r0>",
        "match.all.sync.i64p" => "match.all.sync.b64 <=r>|<=p>, <l1>, <r0>",
    }
    80 70 {
        "redux.sync.{add,min,max}" => "redux.sync.$0.s32 <=r>, <r>, <r>",
        "redux.sync.u{min,max}" => "redux.sync.$0.u32 <=r>, <r>, <r>",
        "redux.sync.{and,or,xor}" => "redux.sync.$0.b32 <=r>, <r>, <r>",
    }
    90 80 { "elect.sync" => "elect.sync <=r>|<=p>, <r>", }
    100 86 { "redux.sync.f{min,max}{,.abs}{,.NaN}" => "redux.sync.$0$1$2.f32 <=f>, <f>, <r>", }

    // Atomic operations. As in LLVM, the scoped minimum and maximum are signed.
    50 60 {
        "atomic.load.add.f32*" => "atom<@0>.add.f32 <=f>, [<a>], <f>",
        "atomic.load.{inc,dec}.32*" => "atom<@0>.$0.u32 <=r>, [<a>], <r>",
    }
    60 60 {
        "atomic.load.add.f64*" => "atom<@0>.add.f64 <=d>, [<a>], <d>",
        "atomic.add.gen.f.{cta,sys}.f32*" => "atom.$0<@0>.add.f32 <=f>, [<a>], <f>",
        "atomic.add.gen.f.{cta,sys}.f64*" => "atom.$0<@0>.add.f64 <=d>, [<a>], <d>",
        "atomic.{inc,dec}.gen.i.{cta,sys}.i32*" => "atom.$1<@0>.$0.u32 <=r>, [<a>], <r>",
        "atomic.{add=add.u,min=min.s,max=max.s,and=and.b,or=or.b,xor=xor.b,exch=exch.b}.gen.i.{cta,sys}.i32*" => "atom.$1<@0>.$032 <=r>, [<a>], <r>",
        "atomic.{add=add.u,min=min.s,max=max.s,and=and.b,or=or.b,xor=xor.b,exch=exch.b}.gen.i.{cta,sys}.i64*" => "atom.$1<@0>.$064 <=l>, [<a>], <l>",
        "atomic.cas.gen.i.{cta,sys}.i32*" => "atom.$0<@0>.cas.b32 <=r>, [<a>], <r>, <r>",
        "atomic.cas.gen.i.{cta,sys}.i64*" => "atom.$0<@0>.cas.b64 <=l>, [<a>], <l>, <l>",
    }
    70 63 {
        "atomic.add.gen.f.{cta,sys}.f16*" => "atom.$0<@0>.add.noftz.f16 <=h>, [<a>], <h>",
        "atomic.cas.gen.i.{cta,sys}.i16*" => "atom.$0<@0>.cas.b16 <=h>, [<a>], <h>, <h>",
    }

    // Addresses and asynchronous copies.
    50 60 {
        "isspacep.{global,shared,local,const}" => "isspacep.$0 <=p>, <l>",
        "move.{i16}" => "mov.b16 <=h>, <h>",
        "move.{i32=r,float=f}" => "mov.b32 <=$0>, <$0>",
        "move.{i64=l,double=d,ptr=l}*" => "mov.b64 <=$0>, <$0>",
        "prefetch{,.global,.local}.{L1,L2}" => "prefetch$0.$1 [<a>]",
        "prefetchu.L1" => "prefetchu.L1 [<a>]",
    }
    80 70 {
        "cp.async.{ca,cg}.shared.global.{4,8,16}" => "cp.async.$0.shared.global [<a>], [<a>], $1",
        "cp.async.{ca,cg}.shared.global.{4,8,16}.s" => "cp.async.$0.shared.global [<a>], [<a>], $1, <r>",
        "cp.async.{commit.group=commit_group,wait.all=wait_all}" => "cp.async.$0",
        "cp.async.wait.group" => "cp.async.wait_group <n>",
        "cp.async.mbarrier.arrive{,.noinc}{,.shared}" => "cp.async.mbarrier.arrive$0$1.b64 [<a>]",
        "mbarrier.init{,.shared}" => "mbarrier.init$0.b64 [<a>], <r>",
        "mbarrier.inval{,.shared}" => "mbarrier.inval$0.b64 [<a>]",
        "mbarrier.arrive{,.drop=_drop}{,.shared}" => "mbarrier.arrive$0$1.b64 <=l>, [<a>]",
        "mbarrier.arrive{,.drop=_drop}.noComplete{,.shared}" => "mbarrier.arrive$0.noComplete$1.b64 <=l>, [<a>], <r>",
        "mbarrier.test.wait{,.shared}" => "mbarrier.test_wait$0.b64 <=p>, [<a>], <l>",
        "mbarrier.pending.count" => "mbarrier.pending_count.b64 <=r>, <l>",
    }
    90 78 {
        "isspacep.shared.cluster" => "isspacep.shared::cluster <=p>, <l>",
        "mapa{,.shared.cluster=.shared::cluster}" => "mapa$0.u64 <=l>, <l>, <r>",
        "getctarank{,.shared.cluster=.shared::cluster}" => "getctarank$0.u64 <=r>, <l>",
    }
    90 80 {
        "cp.async.bulk.commit.group" => "cp.async.bulk.commit_group",
        "cp.async.bulk.wait.group{,.read}" => "cp.async.bulk.wait_group$0 <n>",
        "mbarrier.{expect,complete}.tx.scope.{cta,cluster}.space.{cta,cluster}" => "mbarrier.$0_tx.relaxed.$1.shared::$2.b64 [<a>], <r>",
        "mbarrier.arrive{,.drop=_drop}{,.expect.tx=.expect_tx}.scope.{cta,cluster}.space.cta" => "mbarrier.arrive$0$1.release.$2.shared.b64 <=l>, [<a>], <r>",
        "mbarrier.arrive{,.drop=_drop}{,.expect.tx=.expect_tx}.scope.{cta,cluster}.space.cluster" => "mbarrier.arrive$0$1.release.$2.shared::cluster.b64 _, [<a>], <r>",
        "mbarrier.{test,try}.wait.scope.{cta,cluster}.space.cta" => "mbarrier.$0_wait.acquire.$1.shared.b64 <=p>, [<a>], <l>",
        "mbarrier.{test,try}.wait.parity.scope.{cta,cluster}.space.cta" => "mbarrier.$0_wait.parity.acquire.$1.shared.b64 <=p>, [<a>], <r>",
    }

    // Integers.
    50 60 {
        "mulhi.{s=s,us=u}" => "mul.hi.$016 <=h>, <h>, <h>",
        "mulhi.{i=s,ui=u}" => "mul.hi.$032 <=r>, <r>, <r>",
        "mulhi.{ll=s,ull=u}" => "mul.hi.$064 <=l>, <l>, <l>",
        "mul24.{i=s,ui=u}" => "mul24.lo.$032 <=r>, <r>, <r>",
        "sad.{s=s,us=u}" => "sad.$016 <=h>, <h>, <h>, <h>",
        "sad.{i=s,ui=u}" => "sad.$032 <=r>, <r>, <r>, <r>",
        "sad.{ll=s,ull=u}" => "sad.$064 <=l>, <l>, <l>, <l>",
        "{min,max}.{s=s,us=u}" => "$0.$116 <=h>, <h>, <h>",
        "{min,max}.{i=s,ui=u}" => "$0.$132 <=r>, <r>, <r>",
        "{min,max}.{ll=s,ull=u}" => "$0.$164 <=l>, <l>, <l>",
        "abs.i" => "abs.s32 <=r>, <r>",
        "abs.ll" => "abs.s64 <=l>, <l>",
        "{clz,popc}.i" => "$0.b32 <=r>, <r>",
        "{clz,popc}.ll" => "$0.b64 <=r>, <l>",
        "brev32" => "brev.b32 <=r>, <r>",
        "brev64" => "brev.b64 <=l>, <l>",
        "flo.{s,u}.i32" => "bfind<?1.shiftamt>.$032 <=r>, <r>",
        "flo.{s,u}.i64" => "bfind<?1.shiftamt>.$064 <=r>, <l>",
        "prmt" => "prmt.b32 <=r>, <r>, <r>, <r>",
        "prmt.{f4e,b4e}" => "prmt.b32.$0 <=r>, <r>, <r>, <r>",
        "prmt.{rc8,ecl,ecr,rc16}" => "prmt.b32.$0 <=r>, <r>, 0, <r>",
        "fsh{l,r}.clamp.i32" => "shf.$0.clamp.b32 <=r>, <r1>, <r0>, <r2>",
        "rotate.b32" => "shf.l.wrap.b32 <=r>, <r0>, <r0>, <r1>",
    }
    61 60 {
        "idp4a.{s,u}.{s,u}" => "dp4a.$032.$132 <=r>, <r>, <r>, <r>",
        "idp2a.{s,u}.{s,u}" => "dp2a<?2.hi:.lo>.$032.$132 <=r>, <r0>, <r1>, <r3>",
    }
    70 76 {
        "bmsk.{clamp,wrap}" => "bmsk.$0.b32 <=r>, <r>, <r>",
        "{s=s,z=u}ext.{clamp,wrap}" => "szext.$1.$032 <=r>, <r>, <r>",
    }

    // Floats.
    50 60 {
        "{add,mul}.{rn,rz,rm,rp}{,.ftz}{,.sat}.f" => "$0.$1$2$3.f32 <=f>, <f>, <f>",
        "div.{rn,rz,rm,rp,approx}{,.ftz}.f" => "div.$0$1.f32 <=f>, <f>, <f>",
        "div.full{,.ftz}" => "div.full$0.f32 <=f>, <f>, <f>",
        "{add,mul,div}.{rn,rz,rm,rp}.d" => "$0.$1.f64 <=d>, <d>, <d>",
        "fma.{rn,rz,rm,rp}{,.ftz}{,.sat}.f" => "fma.$0$1$2.f32 <=f>, <f>, <f>, <f>",
        "fma.{rn,rz,rm,rp}.d" => "fma.$0.f64 <=d>, <d>, <d>, <d>",
        "{rcp,sqrt}.{rn,rz,rm,rp,approx}{,.ftz}.f" => "$0.$1$2.f32 <=f>, <f>",
        "{rcp,sqrt}.{rn,rz,rm,rp}.d" => "$0.$1.f64 <=d>, <d>",
        "sqrt.f" => "sqrt.rn.f32 <=f>, <f>",
        "{rcp.approx.ftz,rsqrt.approx,rsqrt.approx.ftz}.d" => "$0.f64 <=d>, <d>",
        "{rsqrt,sin,cos,lg2,ex2}.approx{,.ftz}.{f,f32}" => "$0.approx$1.f32 <=f>, <f>",
        "f{min,max}{,.ftz}.f" => "$0$1.f32 <=f>, <f>, <f>",
        "f{min,max}.d" => "$0.f64 <=d>, <d>, <d>",
        "fabs{,.ftz}.{f,f32}" => "abs$0.f32 <=f>, <f>",
        "fabs.{d,f64}" => "abs.f64 <=d>, <d>",
        "{floor=rmi,ceil=rpi,trunc=rzi,round=rni}{,.ftz}.f" => "cvt.$0$1.f32.f32 <=f>, <f>",
        "{floor=rmi,ceil=rpi,trunc=rzi,round=rni}.d" => "cvt.$0.f64.f64 <=d>, <d>",
        "saturate{,.ftz}.f" => "cvt$0.sat.f32.f32 <=f>, <f>",
        "saturate.d" => "cvt.sat.f64.f64 <=d>, <d>",
    }
    53 60 {
        "fma.rn{,.ftz}{,.sat}.f16" => "fma.rn$0$1.f16 <=h>, <h>, <h>, <h>",
        "fma.rn{,.ftz}{,.sat}.f16x2" => "fma.rn$0$1.f16x2 <=r>, <r>, <r>, <r>",
    }
    53 65 {
        "fabs{,.ftz}.f16" => "abs$0.f16 <=h>, <h>",
        "fabs{,.ftz}.v2f16" => "abs$0.f16x2 <=r>, <r>",
    }
    75 70 {
        "tanh.approx.f32" => "tanh.approx.f32 <=f>, <f>",
        "ex2.approx.f16" => "ex2.approx.f16 <=h>, <h>",
        "ex2.approx.{f16x2,v2f16}" => "ex2.approx.f16x2 <=r>, <r>",
    }
    80 70 {
        "fma.rn{.relu.f16,.ftz.relu.f16,.bf16,.relu.bf16}" => "fma.rn$0 <=h>, <h>, <h>, <h>",
        "fma.rn{.relu.f16,.ftz.relu.f16,.bf16,.relu.bf16}x2" => "fma.rn$0x2 <=r>, <r>, <r>, <r>",
        "f{min,max}{,.ftz}.nan.f" => "$0$1.NaN.f32 <=f>, <f>, <f>",
        "f{min,max}{,.ftz}{,.nan=.NaN}.f16" => "$0$1$2.f16 <=h>, <h>, <h>",
        "f{min,max}{,.nan=.NaN}.bf16" => "$0$1.bf16 <=h>, <h>, <h>",
        "f{min,max}{,.ftz}{,.nan=.NaN}.f16x2" => "$0$1$2.f16x2 <=r>, <r>, <r>",
        "f{min,max}{,.nan=.NaN}.bf16x2" => "$0$1.bf16x2 <=r>, <r>, <r>",
        "{neg,abs,fabs=abs}.bf16" => "$0.bf16 <=h>, <h>",
        "{neg,abs,fabs=abs}.{bf16x2,v2bf16}" => "$0.bf16x2 <=r>, <r>",
    }
    86 72 {
        "f{min,max}{,.ftz}{,.nan=.NaN}.xorsign.abs.f" => "$0$1$2.xorsign.abs.f32 <=f>, <f>, <f>",
        "f{min,max}{,.ftz}{,.nan=.NaN}.xorsign.abs.f16" => "$0$1$2.xorsign.abs.f16 <=h>, <h>, <h>",
        "f{min,max}{,.nan=.NaN}.xorsign.abs.bf16" => "$0$1.xorsign.abs.bf16 <=h>, <h>, <h>",
        "f{min,max}{,.ftz}{,.nan=.NaN}.xorsign.abs.f16x2" => "$0$1$2.xorsign.abs.f16x2 <=r>, <r>, <r>",
        "f{min,max}{,.nan=.NaN}.xorsign.abs.bf16x2" => "$0$1.xorsign.abs.bf16x2 <=r>, <r>, <r>",
    }
    90 78 {
        "ex2.approx.ftz.bf16" => "ex2.approx.ftz.bf16 <=h>, <h>",
        "ex2.approx.ftz.v2bf16" => "ex2.approx.ftz.bf16x2 <=r>, <r>",
    }

    // Conversions.
    50 60 {
        "d2f.{rn,rz,rm,rp}{,.ftz}" => "cvt.$0$1.f32.f64 <=f>, <d>",
        "f2{i=s,ui=u}.{rn,rz,rm,rp}{,.ftz}" => "cvt.$1i$2.$032.f32 <=r>, <f>",
        "f2{ll=s,ull=u}.{rn,rz,rm,rp}{,.ftz}" => "cvt.$1i$2.$064.f32 <=l>, <f>",
        "d2{i=s,ui=u}.{rn,rz,rm,rp}" => "cvt.$1i.$032.f64 <=r>, <d>",
        "d2{ll=s,ull=u}.{rn,rz,rm,rp}" => "cvt.$1i.$064.f64 <=l>, <d>",
        "{i=s,ui=u}2f.{rn,rz,rm,rp}" => "cvt.$1.f32.$032 <=f>, <r>",
        "{ll=s,ull=u}2f.{rn,rz,rm,rp}" => "cvt.$1.f32.$064 <=f>, <l>",
        "{i=s,ui=u}2d.{rn,rz,rm,rp}" => "cvt.$1.f64.$032 <=d>, <r>",
        "{ll=s,ull=u}2d.{rn,rz,rm,rp}" => "cvt.$1.f64.$064 <=d>, <l>",
        "f2h.rn{,.ftz}" => "cvt.rn$0.f16.f32 <=h>, <f>",
        "h2f" => "cvt.f32.f16 <=f>, <h>",
        "d2i.lo" => "mov.b64 {<=r>, <%r>}, <l>",
        "d2i.hi" => "mov.b64 {<%r>, <=r>}, <l>",
        "lohi.i2d" => "mov.b64 <=d>, {<r>, <r>}",
        "bitcast.{f2i=f,i2f=r}" => "mov.b32 <=r>, <$0>",
        "bitcast.{d2ll=d,ll2d=l}" => "mov.b64 <=l>, <$0>",
    }
    80 70 {
        "f2{f16,bf16}.{rn,rz}{,.relu}" => "cvt.$1$2.$0.f32 <=h>, <f>",
        "ff2{f16,bf16}x2.{rn,rz}{,.relu}" => "cvt.$1$2.$0x2.f32 <=r>, <f>, <f>",
        "f2tf32.rna" => "cvt.rna.tf32.f32 <=r>, <f>",
    }
    80 81 {
        "f2{f16,bf16}.{rn,rz}{,.relu}.satfinite" => "cvt.$1$2.satfinite.$0.f32 <=h>, <f>",
        "ff2{f16,bf16}x2.{rn,rz}{,.relu}.satfinite" => "cvt.$1$2.satfinite.$0x2.f32 <=r>, <f>, <f>",
        "f2tf32.rna.satfinite" => "cvt.rna.satfinite.tf32.f32 <=r>, <f>",
    }
    89 81 {
        "ff.to.{e4m3,e5m2}x2.rn{,.relu}" => "cvt.rn.satfinite$1.$0x2.f32 <=h>, <f>, <f>",
        "f16x2.to.{e4m3,e5m2}x2.rn{,.relu}" => "cvt.rn.satfinite$1.$0x2.f16x2 <=h>, <r>",
        "{e4m3,e5m2}x2.to.f16x2.rn{,.relu}" => "cvt.rn$1.f16x2.$0x2 <=r>, <h>",
    }
    90 78 { "f2tf32.{rn,rz}{,.relu}" => "cvt.$0$1.tf32.f32 <=r>, <f>", }

    // Textures and surfaces. `<..>` has the operands, which `super::image` works out from the name.
    50 60 {
        "tex{.unified,}.{1d,2d,3d,cube,1d.array=a1d,2d.array=a2d,cube.array=acube}{,.level,.grad}.v4{f32,s32,u32}.{f32,s32}" => "tex$2.$1.v4.$3.$4 <..>",
        "tld4{.unified,}.{r,g,b,a}.{2d}.v4{f32,s32,u32}.f32" => "tld4.$1.$2.v4.$3.f32 <..>",
        "suld.{1d,2d,3d,1d.array=a1d,2d.array=a2d}.{,v2=.v2,v4=.v4}i{8,16,32,64}.{trap,clamp,zero}" => "suld.b.$0$1.b$2.$3 <..>",
        "sust.b.{1d,2d,3d,1d.array=a1d,2d.array=a2d}.{,v2=.v2,v4=.v4}i{8,16,32,64}.{trap,clamp,zero}" => "sust.b.$0$1.b$2.$3 <..>",
        "sust.p.{1d,2d,3d,1d.array=a1d,2d.array=a2d}.{,v2=.v2,v4=.v4}i32.trap" => "sust.p.$0$1.b32.trap <..>",
        "{txq,suq}.{width,height,depth,array.size=array_size,channel.order=channel_order,channel.data.type=channel_data_type}" => "$0.$1.b32 <=r>, [<l>]",
        "txq.{num.samples=num_samples,num.mipmap.levels=num_mipmap_levels}" => "txq.$0.b32 <=r>, [<l>]",
        "istypep.{texture=tex,surface=surf,sampler}" => "istypep.$0ref <=p>, <l>",
    }

    // Matrices. For `mma` and `wmma`, see `super::matrix`.
    75 65 {
        "ldmatrix.sync.aligned.m8n8.x1{,.trans}.b16*" => "ldmatrix.sync.aligned.m8n8.x1$0<@0>.b16 {<=r>}, [<a>]",
        "ldmatrix.sync.aligned.m8n8.x2{,.trans}.b16*" => "ldmatrix.sync.aligned.m8n8.x2$0<@0>.b16 {<=r>, <=r>}, [<a>]",
        "ldmatrix.sync.aligned.m8n8.x4{,.trans}.b16*" => "ldmatrix.sync.aligned.m8n8.x4$0<@0>.b16 {<=r>, <=r>, <=r>, <=r>}, [<a>]",
    }
    90 78 {
        "stmatrix.sync.aligned.m8n8.x1{,.trans}.b16*" => "stmatrix.sync.aligned.m8n8.x1$0<@0>.b16 [<a>], {<r>}",
        "stmatrix.sync.aligned.m8n8.x2{,.trans}.b16*" => "stmatrix.sync.aligned.m8n8.x2$0<@0>.b16 [<a>], {<r>, <r>}",
        "stmatrix.sync.aligned.m8n8.x4{,.trans}.b16*" => "stmatrix.sync.aligned.m8n8.x4$0<@0>.b16 [<a>], {<r>, <r>, <r>, <r>}",
    }
};
