//! Gives the threads of a group their turns, and serves their calls of built-ins and intrinsics.

use std::rc::Rc;

use bstr::ByteSlice;
use outrigger_ir::kernel::{Builtin, WARP_SIZE};
use outrigger_ir::{Name, Result, bail, error};
use rustc_hash::FxHashMap;

use super::dialect::{Call, Dialect, Halt, Intrinsic, Party, Reason, Words};
use super::group::{Group, Member, State};
use crate::code::Code;
use crate::thread::Event;
use crate::{Interpreter, Stop, library};

/// How many instructions a thread may run in one turn. It may be spinning until another has done something.
const TURN: i64 = 4096;

/// For how many rounds lanes wait for others that might still converge with them.
const PATIENCE: u64 = 64;

pub(super) struct Scheduler<'a> {
    pub(super) interpreter: Interpreter<'a>,
    dialect: &'a dyn Dialect,
    pub(super) group: Group,
    members: Vec<Member>,
    /// What each name that has been called means; `None` leaves it to the C library.
    intrinsics: FxHashMap<Name, Option<Intrinsic>>,
}

fn builtin(builtin: Builtin) -> Intrinsic {
    Box::new(move |call| {
        if !call.argument_types().eq(builtin.parameters().iter().copied()) || call.result != builtin.result()
        {
            let module = call.module;
            let ty = module.types.display(&module.names, builtin.declaration(module).value_type);
            return Err(error!("@{} must have the type {ty}", builtin.name()).into());
        }
        Ok(Words::from_slice(&[call.builtin(builtin, &[0, 1, 2].map(|index| call.word(index)))?]))
    })
}

impl<'a> Scheduler<'a> {
    pub(super) fn new(interpreter: Interpreter<'a>, dialect: &'a dyn Dialect, group: Group) -> Self {
        let members = (0..group.grid.group_threads()).map(|_| Member::default()).collect();
        Self { interpreter, dialect, group, members, intrinsics: FxHashMap::default() }
    }

    /// Runs the group `id` until all its threads have ended.
    pub(super) fn run_group(&mut self, id: [u64; 3], code: &Rc<Code>, arguments: &[u64]) -> Result<()> {
        self.group.id = id;
        self.group.arrivals.clear();
        let Interpreter { program, memory, .. } = &mut self.interpreter;
        for member in &mut self.members {
            member.thread.start(program, code, arguments)?;
            member.thread.copy_arguments(memory, code)?;
            member.state = State::Running;
        }
        let mut round = 0u64;
        while self.members.iter().any(Member::can_run) {
            for place in 0..self.members.len() {
                self.take_turn(place).map_err(|error| {
                    let error = self.members[place].thread.locate(&self.interpreter.program, error);
                    self.group.blame(error, place)
                })?;
            }
            round += 1;
            self.group.settle(&mut self.members, round.is_multiple_of(PATIENCE));
        }
        self.group.deadlock(&self.interpreter.program, &self.members).map_or(Ok(()), Err)
    }

    fn take_turn(&mut self, place: usize) -> Result<()> {
        if let State::Released(callee) = self.members[place].state {
            self.serve(place, callee)?;
        }
        // The threads of a group run side by side, so they share the room that one program's stack has.
        let share = self.members.len();
        let mut turn = TURN.min(self.interpreter.fuel);
        while let Member { thread, state: state @ State::Running, .. } = &mut self.members[place] {
            let (it, before) = (&mut self.interpreter, turn);
            let event = thread.run(&it.program, &mut it.memory, &mut turn)?;
            it.fuel -= before - turn;
            thread.check_depth(share)?;
            match event {
                _ if it.fuel < 0 => bail!("the launch is past its limit of {} steps", it.full_fuel()),
                Event::OutOfFuel => break,
                Event::Finished => *state = State::Ended,
                Event::External(callee) => self.serve(place, callee)?,
            }
        }
        Ok(())
    }

    /// Runs the call at which a thread stands, as far as it can go.
    fn serve(&mut self, place: usize, callee: Name) -> Result<()> {
        let (it, member) = (&mut self.interpreter, &mut self.members[place]);
        let module = it.program.module;
        let intrinsic = self.intrinsics.entry(callee).or_insert_with(|| {
            let name = &module.names[callee];
            Builtin::named(name).map(builtin).or_else(|| self.dialect.intrinsic(name.to_str().ok()?))
        });
        let (Some(intrinsic), Some((frame, call))) = (intrinsic, member.thread.waiting_call()) else {
            return library::serve(it, &mut member.thread, callee).map_err(|stop| match stop {
                Stop::Fault(error) => error,
                Stop::Exit(status) => error!("the kernel calls `exit` with {status}"),
            });
        };
        let call = &frame.code.calls[call];
        let result = intrinsic(&mut Call {
            module,
            memory: &mut it.memory,
            stdout: &mut it.options.stdout,
            group: &mut self.group,
            thread: place as u32,
            registers: &member.thread.registers[frame.base..],
            arguments: &call.arguments,
            result: call.result.place.ty,
            met: &member.met,
        });
        let lane = place as u32 % WARP_SIZE;
        member.state = match result {
            Ok(words) => {
                member.thread.reply(&it.program, &words);
                member.met.clear();
                State::Running
            }
            Err(Halt(Reason::Wait(Party::Warp(mask), _))) if mask >> lane & 1 == 0 => {
                bail!(
                    "lane {lane} calls @{} with the mask {mask:#010x}, which lacks it",
                    &module.names[callee]
                )
            }
            Err(Halt(Reason::Wait(party, offer))) => State::Waiting { callee, party, offer },
            Err(Halt(Reason::Exit)) => {
                member.thread.cut_stack(&mut it.memory, 0);
                member.met.clear();
                State::Ended
            }
            Err(Halt(Reason::Fault(error))) => return Err(error),
        };
        Ok(())
    }
}
