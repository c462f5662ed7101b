//! Chooses which records stay in memory, and groups the rest into pages so that the disc runs as seldom as it can.

use super::placing::place;
use crate::disc::SECTOR_SIZE;
use crate::engine::pictures::{BYTES_A_PAGE, Paging};
use crate::ordering::Order;
use std::collections::BTreeMap;
use std::ops::Range;

/// Starting the motor takes as long as reading this many sectors.
const SECTORS_A_SPIN_UP: usize = 33;
/// The buffer takes the catalogue too, when the engine looks for the pages.
const CATALOGUE_SECTORS: usize = 2;
/// How many sizes of buffer are tried, from the least that can work.
const BUFFER_TRIALS: usize = 6;

/// `visits` are records in the order that a player might see them. The buffer and the pages' table come out of
/// the last region. `None` if that cannot hold a buffer.
pub fn plan(sizes: &[usize], visits: &[usize], free_regions: &[Range<usize>]) -> Option<Paging> {
    let mut wanted = vec![0usize; sizes.len()];
    visits.iter().for_each(|&record| wanted[record] += 1);
    let mut by_worth: Vec<usize> = (0..sizes.len()).collect();
    by_worth.order_by(|&a, &b| (wanted[b] * sizes[a]).cmp(&(wanted[a] * sizes[b])));

    let largest = sizes.iter().max()?.div_ceil(SECTOR_SIZE);
    let plans = (CATALOGUE_SECTORS..largest + BUFFER_TRIALS)
        .filter_map(|sectors| with_buffer(sectors, sizes, &by_worth, visits, free_regions));
    plans.min_by_key(|plan| cost(plan, sizes, visits))
}

fn with_buffer(
    buffer_sectors: usize,
    sizes: &[usize],
    by_worth: &[usize],
    visits: &[usize],
    free_regions: &[Range<usize>],
) -> Option<Paging> {
    let buffer = buffer_sectors * SECTOR_SIZE;
    let (main, others) = free_regions.split_last()?;
    let free_regions_beside = |pages: usize| {
        let end = main.end.checked_sub(buffer + pages * BYTES_A_PAGE).filter(|&end| end >= main.start)?;
        Some(others.iter().cloned().chain(std::iter::once(main.start..end)).collect::<Vec<_>>())
    };
    // What the buffer cannot hold has to stay, and the rest stay while there is room, the most wanted first.
    let (mut resident, choices): (Vec<usize>, Vec<usize>) =
        by_worth.iter().partition(|&&record| sizes[record] > buffer);
    let bound = resident.len();
    let mut room =
        free_regions_beside(0)?.iter().map(Range::len).sum::<usize>().checked_sub(total(sizes, &resident))?;
    for record in choices {
        if let Some(left) = room.checked_sub(sizes[record]) {
            resident.push(record);
            room = left;
        }
    }
    loop {
        let paged = (0..sizes.len()).filter(|record| !resident.contains(record));
        let pages = group(paged.collect(), sizes, visits, buffer);
        let staying: Vec<usize> = resident.iter().map(|&record| sizes[record]).collect();
        if free_regions_beside(pages.len()).is_some_and(|regions| place(&staying, &regions).is_ok()) {
            return Some(Paging { pages, buffer_sectors });
        }
        if resident.len() == bound {
            return None;
        }
        resident.pop();
    }
}

/// The time that the disc takes over the visits, in sectors.
fn cost(paging: &Paging, sizes: &[usize], visits: &[usize]) -> usize {
    let page_of: Vec<Option<usize>> = (0..sizes.len()).map(|record| paging.page_of(record)).collect();
    let mut reads: Vec<usize> = visits.iter().filter_map(|&record| page_of[record]).collect();
    reads.dedup();
    reads.iter().map(|&page| SECTORS_A_SPIN_UP + total(sizes, &paging.pages[page]).div_ceil(SECTOR_SIZE)).sum()
}

fn total(sizes: &[usize], records: &[usize]) -> usize {
    records.iter().map(|&record| sizes[record]).sum()
}

/// Joins the records that most often follow one another, for as long as they fit the buffer together.
fn group(paged: Vec<usize>, sizes: &[usize], visits: &[usize], buffer: usize) -> Vec<Vec<usize>> {
    let mut page_of = vec![None; sizes.len()];
    paged.iter().enumerate().for_each(|(page, &record)| page_of[record] = Some(page));
    let mut pages: Vec<Vec<usize>> = paged.into_iter().map(|record| vec![record]).collect();
    let mut page_sizes: Vec<usize> = pages.iter().map(|page| total(sizes, page)).collect();
    let mut reads: Vec<usize> = visits.iter().filter_map(|&record| page_of[record]).collect();
    loop {
        reads.dedup();
        let mut follows = BTreeMap::new();
        for pair in reads.windows(2).filter(|pair| page_sizes[pair[0]] + page_sizes[pair[1]] <= buffer) {
            *follows.entry((pair[0].min(pair[1]), pair[0].max(pair[1]))).or_insert(0) += 1;
        }
        let Some(((kept, joined), _)) = follows.into_iter().max_by_key(|&(_, count)| count) else { break };
        let moved = std::mem::take(&mut pages[joined]);
        pages[kept].extend(moved);
        page_sizes[kept] += page_sizes[joined];
        reads.iter_mut().filter(|page| **page == joined).for_each(|page| *page = kept);
    }
    pages.retain(|page| !page.is_empty());
    pages
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_busy_room_stays_and_neighbours_share_a_page() {
        let (sizes, visits) = ([600, 256, 256, 256, 256], [0, 1, 2, 1, 0, 3, 4, 3, 0, 1, 2, 1, 0, 3, 4, 3, 0]);
        let plan = plan(&sizes, &visits, &[0..600, 700..700 + 512 + 2 * BYTES_A_PAGE]).unwrap();
        assert_eq!(plan, Paging { pages: vec![vec![1, 2], vec![3, 4]], buffer_sectors: 2 });
    }

    #[test]
    fn no_room_for_a_buffer_is_no_plan() {
        assert_eq!(plan(&[600, 600], &[0, 1], &[0..0, 0..700]), None);
    }
}
