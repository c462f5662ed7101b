//! Writes the dense layout. The logic is its records and splits; each text is its records, the tables and the index.

use super::codes::{choose, codewords, is_plain};
use super::framing::{Framed, INDEX_STEP, frame};
use super::runs::Group;
use super::splits::{Split, split_verbs};
use super::symbols::{Symbol, Symbols};
use super::tables::{Coded, DICTIONARY, SPECIAL_ENTRIES, tables};
use super::{DenseParameters, Field, SERIES_COUNT, Series, States, swaps};
use crate::codec::layout::{self, DataPart, Database, Encoded, LayoutError, offsets, pad_alike};
use crate::codec::text::grammar::{Allowance, MOST_TERMINALS, Production};
use crate::codec::{Effort, low_and_high};
use crate::game::Game;
use std::collections::BTreeSet;

const INDEX: &str = "index";
/// The index has no entries for records that a byte cannot number.
const MOST_INDEXED: usize = 256;
const LOGIC_SERIES: usize = Series::Words as usize;

/// Also gives the messages' numbers in the order that they are stored.
pub(in crate::codec::layout) fn encode(
    game: &Game,
    database: &Database,
    effort: Effort,
) -> Result<(Encoded, Vec<usize>), LayoutError> {
    let splits = split_verbs(database);
    let texts = database.languages.iter().map(|strings| Group::text(strings, database, game.word_length.into()));
    let groups: Vec<_> = [Group::logic(database, &splits, game.has_wide_numbers())].into_iter().chain(texts).collect();
    let states = Group::states(&groups);
    let end_of_words = groups.iter().map(Group::end_of_words).max().unwrap_or(1);
    let groups = find_grammars(&groups, &states, effort)?;

    let message_count = database.languages[0].messages.len();
    let mut codes = choose(&groups, &states, message_count, end_of_words);
    if effort == Effort::Full {
        groups.iter().zip(&mut codes).for_each(|(group, codes)| swaps::anneal(group, codes, database.languages.len()));
    }
    let message_order = codes[0][Field::Message.code()].members[..message_count].to_vec();
    let coded: Vec<_> = groups.iter().zip(&codes).map(|(symbols, codes)| Coded { symbols, codes }).collect();
    let framed: Vec<_> = coded.iter().map(|group| frame_group(group, &message_order)).collect();
    let (tables, positions) = tables(&coded[0], &coded[1..], &states)?;

    let records = |framed: &[(Series, Framed)]| {
        let section =
            |(series, framed): &(Series, Framed)| DataPart { name: series.section(), bytes: framed.bytes.clone() };
        framed.iter().map(section).collect::<Vec<_>>()
    };
    let mut logic = records(&framed[0]);
    logic.extend(split_tables(&splits[database.actions.len()..]));
    let mut texts: Vec<_> = framed[1..].iter().map(|framed| records(framed)).collect();
    texts.iter_mut().zip(tables).for_each(|(text, tables)| text.extend(tables));
    // The index comes last, as it depends on the padding.
    pad_alike(&mut texts);
    let at = offsets(0, logic.iter().chain(&texts[0]));
    let starts = [&at[..LOGIC_SERIES], &at[logic.len()..][..SERIES_COUNT - LOGIC_SERIES]].concat();
    for (text, own) in texts.iter_mut().zip(&framed[1..]) {
        text.extend(index(&framed[0].iter().chain(own).map(|(_, framed)| framed).collect::<Vec<_>>(), &starts));
    }
    pad_alike(&mut texts);

    let at = offsets(0, logic.iter().chain(&texts[0]));
    let &[.., tables_at, _, masks_at, low_at, high_at] = &at[..] else { unreachable!("a text has all its tables") };
    if high_at > u16::MAX.into() {
        return Err(LayoutError::TooLarge { bytes: high_at });
    }
    let index_entries = |(_, framed): &(Series, Framed)| framed.starts.len().min(MOST_INDEXED).div_ceil(INDEX_STEP);
    let index_entries: Vec<_> = framed[0].iter().chain(&framed[1]).map(index_entries).collect();
    let parameters = DenseParameters {
        first_index_entries: std::array::from_fn(|series| index_entries[..series].iter().sum::<usize>() as u8),
        index_at: [low_at, high_at],
        masks_at,
        verb_count: database.actions.len(),
        splits_at: [at[LOGIC_SERIES], at[LOGIC_SERIES + 1]],
        split_count: splits.len() - database.actions.len(),
        tables_at,
        tables: positions,
        end_of_words,
        depths: [&groups[..1], &groups[1..]]
            .map(|groups| groups.iter().map(|group| group.grammar.depth()).max().unwrap_or(0)),
        states,
    };

    let mut shared_phrase_bytes = needed_only_by_phrases(&coded[1], &framed[1], &parameters.states);
    shared_phrase_bytes.push((INDEX, 2 * index_entries[Series::Phrases as usize]));
    let parameters = layout::Parameters::Dense(Box::new(parameters));
    Ok((Encoded { logic, texts, shared_phrase_bytes, parameters }, message_order))
}

/// Entries are numbered below the first state. The logic has first choice of those that the text can do without.
fn find_grammars(groups: &[Group], states: &States, effort: Effort) -> Result<Vec<Symbols>, LayoutError> {
    let largest = groups.iter().map(Group::value_count).max().unwrap_or(0);
    if largest > MOST_TERMINALS {
        return Err(LayoutError::TooLarge { bytes: largest });
    }
    let entries = usize::from(states.first()) - 1 - 2 * SPECIAL_ENTRIES;
    let find = |group, taken: usize, shares| {
        let symbols = Symbols::new(group, states, Allowance { entries: entries.saturating_sub(taken), effort, shares });
        symbols.ok_or_else(|| {
            LayoutError::Unfit("its actions have too many different chances for the dense layout".into())
        })
    };
    let characters = groups[1..].iter().map(|text| text.least_entries(states)).max().unwrap_or(0);
    let logic = find(&groups[0], characters, 1)?;
    let taken = logic.grammar.tokens.len() - 1;
    [Ok(logic)].into_iter().chain(groups[1..].iter().map(|text| find(text, taken, groups.len() - 1))).collect()
}

/// Messages and fragments are stored in the order of their codewords.
fn frame_group(group: &Coded, message_order: &[usize]) -> Vec<(Series, Framed)> {
    let codewords = codewords(group.codes);
    let frame_series = |&(series, ref records): &(Series, Vec<Vec<Symbol>>)| {
        let order = match series {
            Series::Messages => message_order.to_vec(),
            Series::Fragments => {
                let position = |&token: &usize| group.symbols.grammar.fragments().position(|(known, _)| known == token);
                group.codes[Field::Fragment.code()].members.iter().filter_map(position).collect()
            }
            _ => (0..records.len()).collect(),
        };
        let coded = |record: usize| records[record].iter().map(|symbol| codewords[symbol]).collect();
        (series, frame(series, &order.into_iter().map(coded).collect::<Vec<_>>()))
    };
    group.symbols.series.iter().map(frame_series).collect()
}

fn split_tables(splits: &[Split]) -> [DataPart; 2] {
    let (verbs, nouns) = splits.iter().map(|split| (split.verb, split.after_noun)).unzip();
    [verbs, nouns].map(|bytes| DataPart { name: Series::Actions.section(), bytes })
}

/// The mask of each series, then the low and the high bytes of some records' offsets.
fn index(framed: &[&Framed], starts: &[usize]) -> [DataPart; 3] {
    let [low, high] = low_and_high(framed.iter().zip(starts).flat_map(|(framed, start)| {
        framed.starts.iter().take(MOST_INDEXED).step_by(INDEX_STEP).map(move |record| start + record)
    }));
    [framed.iter().map(|framed| framed.mask).collect(), low, high].map(|bytes| DataPart { name: INDEX, bytes })
}

/// The bytes of the fragments and the entries that nothing but the engine's phrases uses.
fn needed_only_by_phrases(text: &Coded, framed: &[(Series, Framed)], states: &States) -> Vec<(&'static str, usize)> {
    let grammar = &text.symbols.grammar;
    let phrases = text.symbols.series.iter().find(|(series, _)| *series == Series::Phrases);
    let parses = &grammar.parses[..grammar.parses.len() - phrases.map_or(0, |(_, records)| records.len())];
    let mut waiting: Vec<_> = parses.iter().flatten().map(|used| used.token).collect();
    let mut needed = BTreeSet::new();
    while let Some(token) = waiting.pop() {
        waiting.extend(needed.insert(token).then(|| grammar.parts(token)).into_iter().flatten());
    }

    let (_, fragments) = &framed[framed.len() - 1];
    let ends = fragments.starts.iter().skip(1).copied().chain([fragments.bytes.len()]);
    let sizes = fragments.starts.iter().zip(ends).map(|(start, end)| end - start);
    let fragments = text.codes[Field::Fragment.code()].members.iter().zip(sizes);
    let entry_bytes = |token: usize| match &grammar.tokens[token].rule {
        Production::Call | Production::Fragment(_) => 0,
        rule => 2 - usize::from(is_plain(rule, states)),
    };
    let fragments = fragments.filter(|(token, _)| !needed.contains(token)).map(|(_, size)| size);
    let entries = (0..grammar.tokens.len()).filter(|token| !needed.contains(token)).map(entry_bytes);
    vec![(Series::Fragments.section(), fragments.sum()), (DICTIONARY, entries.sum())]
}
