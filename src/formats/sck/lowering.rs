//! Turns actions as authors write them into lines that a `.dat` can hold, which have five slots and four commands.
//!
//! An action that ScottKit accepts becomes the lines that ScottKit gives. The rest is built from helper switches: flags
//! that the author has not used or, when those run out, blank items that are in play or not.
//!
//! - **A command** must be decided by one line, or the next action and the built-in GET would not get their turn. So
//!   each `or` is a line of its own. Conditions that do not fit are worked out into a switch at the end of every turn.
//! - **An occurrence** must roll the dice once and run once. So lines that roll nothing first work out its conditions.
//! - **A follow-on line** (`occur 0%`) works out its conditions within the chain, and guards its results with the answer.
//!   One that only has too many operands stays whole, as the engine can run it, until it is exported as a `.dat`.
//! - **A named counter** is a spare one, swapped in for a test and straight back.

use super::variables::FLAGS;
use crate::analysis::effects::tests_counter;
use crate::formats::action_numbers::{self, COMMANDS, SLOTS};
use crate::formats::{ReadError, Span};
use crate::game::{
    Action, Command, Condition, DARK_FLAG, DROP, GET, Game, Item, LAMP, LAMP_SPENT_FLAG, Op, Operand, Test,
};
use crate::ordering::Order;

/// The comment of an automatic line that only works out conditions.
pub const HELPER_COMMENT: &str = "beebsaga: works out conditions";
/// A room that no game has, where a helper item is in play and out of reach.
const HELPER_ROOM: i16 = 254;
/// Far more than a game may have. Each `or` repeats an action's results, so a short source could ask for millions.
const MOST_LINES: usize = 100_000;

/// An action with its names looked up.
pub struct Rule {
    /// The words or chance, the commands, the comment and the winning mark. Its conditions are in `alternatives`.
    pub action: Action,
    /// It fires when all the checks of any one hold.
    pub alternatives: Vec<Vec<Guard>>,
    /// It fires when they have held for this many turns.
    pub after: Option<i16>,
    /// Some of its commands swap named counters in and out.
    pub swaps_counters: bool,
    pub span: Span,
}

impl Rule {
    /// One that has nothing but what an action has.
    pub fn plain(mut action: Action, span: Span) -> Self {
        let checks = action.conditions.drain(..).map(|condition| Guard { condition, counter: None }).collect();
        Self { action, alternatives: vec![checks], after: None, swaps_counters: false, span }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Guard {
    pub condition: Condition,
    /// The spare counter that it tests, in place of the main one.
    pub counter: Option<i16>,
}

/// What is left for helpers to use.
pub struct Spare {
    pub flags: Vec<i16>,
    pub counters: Vec<i16>,
    /// The number of the game's items, which grows if helpers need some.
    pub item_count: usize,
}

#[derive(Default)]
pub struct Lowered {
    pub lines: Vec<(Action, Span)>,
    pub helper_flags: Vec<i16>,
    /// The counter of each action that has `after`.
    pub timers: Vec<(i16, Span)>,
}

pub fn lower(rules: &[Rule], spare: &mut Spare) -> Result<Lowered, ReadError> {
    let mut lowering = Lowering::new(spare);
    let units: Vec<_> = rules.chunk_by(|_, next| next.action.is_follow_on()).collect();
    // An action needs to know of the switches of those that come after it, so they are all given out first.
    let conditions: Vec<_> = units.iter().map(|unit| lowering.command_conditions(&unit[0])).collect();
    for (unit, conditions) in units.into_iter().zip(conditions) {
        lowering.unit(unit, conditions)?;
    }
    let refresh = lowering.refresh(None);
    lowering.add_helper(refresh);
    Ok(lowering.done)
}

/// The game with each follow-on line that is too long for a `.dat` made into several.
pub fn with_short_follow_ons(game: &Game) -> Game {
    let taken: Vec<_> = game.operands(Operand::Flag).chain([DARK_FLAG, LAMP_SPENT_FLAG]).collect();
    let flags = (1..FLAGS).filter(|flag| !taken.contains(flag)).collect();
    let mut spare = Spare { flags, counters: Vec::new(), item_count: game.items.len() };
    let mut lowering = Lowering::new(&mut spare);
    let lines_of = |action: &Action| {
        if !action.is_follow_on() || action_numbers::split(action).is_some() {
            return vec![action.clone()];
        }
        lowering.guarded(&Rule::plain(action.clone(), Span::default())).into_iter().map(|(line, _)| line).collect()
    };
    let mut shortened = Game { actions: game.actions.iter().flat_map(lines_of).collect(), ..game.clone() };
    shortened.items.resize(spare.item_count, Item::default());
    shortened
}

#[derive(Clone, Copy)]
enum Switch {
    Flag(i16),
    Item(i16),
}

impl Switch {
    fn is(self, on: bool) -> Condition {
        match self {
            Self::Flag(argument) => Condition { test: if on { Test::FlagSet } else { Test::FlagClear }, argument },
            Self::Item(argument) => Condition { test: if on { Test::InPlay } else { Test::OutOfPlay }, argument },
        }
    }

    fn turn(self, on: bool) -> Command {
        match self {
            Self::Flag(flag) => Command::new(if on { Op::SetFlag } else { Op::ClearFlag }, flag),
            Self::Item(item) if on => Command { op: Op::Put, operands: [item, HELPER_ROOM] },
            Self::Item(item) => Command::new(Op::Destroy, item),
        }
    }
}

/// A switch that holds the conditions for which a command's line has no room.
struct WorkedOut {
    switch: Switch,
    verb: u16,
    checks: Vec<Guard>,
    span: Span,
}

type SpannedLines = Vec<(Action, Span)>;

/// Follow-on lines, filled as full as they will go.
struct FollowOns {
    lines: SpannedLines,
    span: Span,
}

impl FollowOns {
    fn new(span: Span) -> Self {
        Self { lines: Vec::new(), span }
    }

    /// Commands with the same conditions share a line, so those must not change what the conditions test.
    fn when(&mut self, conditions: &[Condition], command: Command) {
        if let Some((last, _)) = self.lines.last_mut().filter(|(last, _)| last.conditions == conditions) {
            last.commands.push(command);
            if action_numbers::encode(last).is_ok() {
                return;
            }
            last.commands.pop();
        }
        let line = Action { conditions: conditions.to_vec(), commands: vec![command], ..Action::default() };
        self.lines.push((line, self.span));
    }

    fn always(&mut self, command: Command) {
        self.when(&[], command);
    }
}

struct Lowering<'s> {
    spare: &'s mut Spare,
    /// Switches that matter only from one line to the next few: two for partial answers, and one for the whole.
    scratch: Option<[Switch; 3]>,
    worked_out: Vec<WorkedOut>,
    done: Lowered,
}

impl<'s> Lowering<'s> {
    fn new(spare: &'s mut Spare) -> Self {
        Self { spare, scratch: None, worked_out: Vec::new(), done: Lowered::default() }
    }

    fn switch(&mut self) -> Switch {
        if let Some(flag) = self.spare.flags.pop() {
            self.done.helper_flags.push(flag);
            return Switch::Flag(flag);
        }
        let item = self.spare.item_count + usize::from(self.spare.item_count == LAMP);
        self.spare.item_count = item + 1;
        Switch::Item(item.try_into().unwrap_or(i16::MAX))
    }

    fn scratch(&mut self) -> [Switch; 3] {
        let scratch = self.scratch.unwrap_or_else(|| [(); 3].map(|()| self.switch()));
        *self.scratch.insert(scratch)
    }

    /// For each alternative of a command, the conditions of its line.
    fn command_conditions(&mut self, rule: &Rule) -> Vec<Vec<Condition>> {
        let alternatives = rule.alternatives.iter().filter(|_| rule.action.verb != 0);
        let conditions = |checks: &Vec<Guard>| {
            one_line(checks).unwrap_or_else(|| {
                // GET ALL moves items between one action and the next, so tests of items are best left in the line.
                let mut checks = checks.clone();
                checks.order_by_key(|check| (check.counter, !tests_items(check.condition)));
                let kept = checks.iter().take(SLOTS - 1).take_while(|check| check.counter.is_none()).count();
                let switch = self.work_out_each_turn(rule, checks.split_off(kept));
                checks.iter().map(|check| check.condition).chain([switch.is(true)]).collect()
            })
        };
        alternatives.map(conditions).collect()
    }

    fn work_out_each_turn(&mut self, rule: &Rule, checks: Vec<Guard>) -> Switch {
        let verb = rule.action.verb;
        if let Some(same) = self.worked_out.iter().find(|other| other.verb == verb && other.checks == checks) {
            return same.switch;
        }
        // The scratch switches are used far more, so they get flags first.
        self.scratch();
        let switch = self.switch();
        self.worked_out.push(WorkedOut { switch, verb, checks, span: rule.span });
        switch
    }

    /// Follow-on lines that bring the switches of one verb's actions, or of all, up to date.
    fn refresh(&mut self, verb: Option<u16>) -> SpannedLines {
        let all = std::mem::take(&mut self.worked_out);
        let mut chain = FollowOns::new(Span::default());
        for WorkedOut { switch, checks, span, .. } in all.iter().filter(|it| verb.is_none_or(|verb| verb == it.verb)) {
            chain.span = *span;
            self.work_out(&mut chain, *switch, std::slice::from_ref(checks));
        }
        self.worked_out = all;
        chain.lines
    }

    /// Adds an action and the follow-on lines that stand after it.
    fn unit(&mut self, unit: &[Rule], mut alternatives: Vec<Vec<Condition>>) -> Result<(), ReadError> {
        let head = &unit[0];
        let follow_ons = unit.iter().filter(|rule| rule.action.is_follow_on());
        let follow_ons: SpannedLines = follow_ons.flat_map(|rule| self.follow_on(rule)).collect();
        if head.action.verb == 0 && !head.action.is_follow_on() {
            alternatives = vec![self.occurrence_conditions(head)?];
        }
        // GET ALL and DROP ALL run several actions in one turn, and each must see what the last has done.
        let refresh =
            if [GET, DROP].contains(&head.action.verb) { self.refresh(Some(head.action.verb)) } else { vec![] };
        let continues = head.action.continues();
        let mut action = head.action.clone();
        action.commands.extend((!continues && !refresh.is_empty()).then_some(Command::CONTINUE));
        for conditions in alternatives {
            let lines = action_numbers::split(&Action { conditions, ..action.clone() }).unwrap_or_default();
            self.done.lines.extend(marked(lines.into_iter().map(|line| (line, head.span)), head));
            self.done.lines.extend(follow_ons.iter().filter(|_| continues).chain(&refresh).cloned());
            if self.done.lines.len() > MOST_LINES {
                return Err(ReadError::at(head.span, "the actions up to here are far more than a game can hold"));
            }
        }
        if head.action.is_follow_on() || !continues {
            // No chain reaches these, and one that we have added must not either.
            let is_scottkit =
                head.after.is_none() && !head.swaps_counters && plain(head).is_some() && refresh.is_empty();
            if !is_scottkit && !follow_ons.is_empty() && !head.action.is_follow_on() {
                self.done.lines.push((helper_line(), head.span));
            }
            self.done.lines.extend(follow_ons);
        }
        Ok(())
    }

    /// Adds an automatic action that runs these follow-on lines on every turn.
    fn add_helper(&mut self, chain: SpannedLines) {
        if let Some(&(_, span)) = chain.first() {
            self.done.lines.push((Action { commands: vec![Command::CONTINUE], ..helper_line() }, span));
            self.done.lines.extend(chain);
        }
    }

    /// Adds whatever must come before an occurrence's own line, and gives that line's conditions.
    fn occurrence_conditions(&mut self, rule: &Rule) -> Result<Vec<Condition>, ReadError> {
        if let Some(conditions) = plain(rule).filter(|_| rule.after.is_none()) {
            return Ok(conditions);
        }
        let (mut chain, [due, _, holds]) = (FollowOns::new(rule.span), self.scratch());
        let is_conditional = rule.alternatives.iter().all(|checks| !checks.is_empty());
        if is_conditional {
            self.work_out(&mut chain, holds, &rule.alternatives);
        }
        if let Some(turns) = rule.after {
            let shortage = || ReadError::at(rule.span, "no counter is left to count these turns: there are 16");
            let timer = self.spare.counters.pop().ok_or_else(shortage)?;
            self.done.timers.push((timer, rule.span));
            // The timer reads 1 in the turn in which the conditions come to hold, and stops once it has passed.
            let counter = |test| Condition { test, argument: turns + 1 };
            chain.always(due.turn(false));
            chain.always(Command::new(Op::SwapCounter, timer));
            chain.when(&[counter(Test::CounterAtMost)], Command::new(Op::Add, 1));
            if is_conditional {
                chain.when(&[holds.is(false)], Command::new(Op::SetCounter, 0));
            }
            chain.when(&[counter(Test::CounterIs)], due.turn(true));
            chain.always(Command::new(Op::SwapCounter, timer));
        }
        self.add_helper(chain.lines);
        Ok(vec![if rule.after.is_some() { due } else { holds }.is(true)])
    }

    fn follow_on(&mut self, rule: &Rule) -> SpannedLines {
        let lines = |conditions| {
            let line = Action { conditions, ..rule.action.clone() };
            // Release 0.1.0 left these whole, and a save fits only the lines that it was made with.
            action_numbers::split(&line).or_else(|| (line.commands.len() <= COMMANDS).then(|| vec![line]))
        };
        match plain(rule).and_then(lines) {
            Some(lines) => marked(lines.into_iter().map(|line| (line, rule.span)), rule).collect(),
            None => self.guarded(rule),
        }
    }

    /// Follow-on lines that work out a rule's conditions, and then run its commands if they held.
    fn guarded(&mut self, rule: &Rule) -> SpannedLines {
        let (mut chain, [.., holds]) = (FollowOns::new(rule.span), self.scratch());
        self.work_out(&mut chain, holds, &rule.alternatives);
        rule.action.commands.iter().for_each(|&command| chain.when(&[holds.is(true)], command));
        chain.lines[0].0.comment.clone_from(&rule.action.comment);
        marked(chain.lines.into_iter(), rule).collect()
    }

    /// Adds lines that turn `answer` on if any alternative holds, and off if none does. A long alternative is tested
    /// a few checks at a time, and each line passes its partial answer to the next.
    fn work_out(&mut self, chain: &mut FollowOns, answer: Switch, alternatives: &[Vec<Guard>]) {
        let [first, second, _] = self.scratch();
        let operands = [answer, first, second].map(|switch| switch.turn(true).op.operands().len());
        let most_checks = SLOTS - 1 - operands.into_iter().max().unwrap_or(0);
        chain.always(answer.turn(false));
        for checks in alternatives {
            let stages = stages(checks, most_checks);
            let mut so_far: Option<Switch> = None;
            for (number, stage) in stages.iter().enumerate() {
                let is_last = number + 1 == stages.len();
                let outcome = if is_last { answer } else { [first, second][number % 2] };
                if !is_last {
                    chain.always(outcome.turn(false));
                }
                let swap =
                    stage.iter().find_map(|check| check.counter).map(|spare| Command::new(Op::SwapCounter, spare));
                let conditions = so_far.map(|switch| switch.is(true)).into_iter();
                let conditions: Vec<_> = conditions.chain(stage.iter().map(|check| check.condition)).collect();
                swap.into_iter().for_each(|swap| chain.always(swap));
                chain.when(&conditions, outcome.turn(true));
                swap.into_iter().for_each(|swap| chain.always(swap));
                so_far = Some(outcome);
            }
        }
    }
}

fn helper_line() -> Action {
    Action { noun: Action::ALWAYS, comment: HELPER_COMMENT.into(), ..Action::default() }
}

/// Puts a rule's winning mark on the line that ends the game, and on no other.
fn marked(lines: impl Iterator<Item = (Action, Span)>, rule: &Rule) -> impl Iterator<Item = (Action, Span)> {
    lines.map(|(line, span)| {
        let wins = rule.action.wins && line.commands.iter().any(|command| command.op == Op::GameOver);
        (Action { wins, ..line }, span)
    })
}

/// The conditions, if a line can test them all as they are.
fn one_line(checks: &[Guard]) -> Option<Vec<Condition>> {
    let fits = checks.len() <= SLOTS && checks.iter().all(|check| check.counter.is_none());
    fits.then(|| checks.iter().map(|check| check.condition).collect())
}

/// The conditions of a rule that has no `or`, if a line can test them all as they are.
fn plain(rule: &Rule) -> Option<Vec<Condition>> {
    if let [checks] = &rule.alternatives[..] { one_line(checks) } else { None }
}

/// Groups of at most `most` checks, none of which tests two different counters.
fn stages(checks: &[Guard], most: usize) -> Vec<Vec<Guard>> {
    let mut stages: Vec<Vec<Guard>> = Vec::new();
    for &check in checks {
        let clashes = |other: &Guard| {
            other.counter != check.counter && [other.condition, check.condition].iter().all(tests_counter)
        };
        match stages.last_mut().filter(|stage| stage.len() < most && !stage.iter().any(clashes)) {
            Some(stage) => stage.push(check),
            None => stages.push(vec![check]),
        }
    }
    stages
}

fn tests_items(condition: Condition) -> bool {
    matches!(condition.test.operand(), None | Some(Operand::Item))
}
