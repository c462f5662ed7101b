use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn disc_holding(data: &[u8]) -> Disc {
    let mut disc = Disc::blank("LINK", 80);
    disc.write("DATA", 0, 0, data).unwrap();
    disc
}

fn sample() -> String {
    let link = Link::new(&disc_holding(include_bytes!("mod.rs")));
    Link { position: Some(b"position".into()), language: Some("fr".into()), ..link }.fragment()
}

fn error_of(text: &str) -> Option<LinkError> {
    Link::parse(text).err()
}

#[test]
fn a_link_cut_anywhere_says_so() {
    let link = sample();
    for length in "play1".len()..link.len() - 1 {
        assert!(matches!(error_of(&link[..length]), Some(LinkError::CutShort { .. })), "cut at {length}");
    }
    assert_eq!(error_of(&link[..link.len() / 2]), Some(LinkError::CutShort { percent: 49 }));
}

#[test]
fn a_change_to_any_character_is_noticed() {
    let link = sample();
    for place in (0..link.len() - 1).step_by(7) {
        let mut changed = link.clone();
        changed.replace_range(place..=place, if &link[place..=place] == "A" { "B" } else { "A" });
        assert!(error_of(&changed).is_some(), "changed at {place}");
    }
}

#[test]
fn wrapped_lines_and_trailing_punctuation_do_no_harm() {
    let link = sample();
    let wrapped = format!("https://example.org/#{}\r\n {}%20%0A{}).", &link[..70], &link[70..140], &link[140..]);
    assert_eq!(Link::parse(&wrapped).unwrap().fragment(), link);
}

#[test]
fn a_link_that_would_expand_too_far_is_refused_unexpanded() {
    let mut link = Link::new(&disc_holding(b""));
    link.image.length = MAX_DISC_SIZE + 1;
    assert_eq!(error_of(&link.fragment()), Some(LinkError::TooLarge));
    link.image.length = 512;
    link.position = Some(vec![0; MAX_POSITION_SIZE + 1]);
    assert_eq!(error_of(&link.fragment()), Some(LinkError::TooLarge));
}

#[test]
fn other_fragments_and_versions_are_told_apart() {
    assert_eq!(error_of("https://example.org/#pictures"), Some(LinkError::NoGame));
    assert_eq!(error_of("#play2-AAAA"), Some(LinkError::LaterVersion));
}

#[test]
fn the_sites_own_fragment_is_replaced() {
    let link = Link::new(&disc_holding(b""));
    assert_eq!(link.url("https://example.org/a/#sizes"), format!("https://example.org/a/#{}", link.fragment()));
}

#[test]
fn text_and_repeats_shrink() {
    let text = include_bytes!("../../../examples/lighthouse/game.sck");
    assert!(compress(text).len() < miniz_oxide::deflate::compress_to_vec(text, 9).len() * 9 / 10);
    assert!(compress(text).len() < text.len() / 3);
    assert!(compress(&[0xe5; 20_000]).len() < 40);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_link_gives_back_what_went_in(
        runs in prop::collection::vec((any::<u8>(), 1..20usize), 0..200),
        position in prop::option::of(prop::collection::vec(any::<u8>(), 1..300)),
        language in prop::option::of("[a-zé-]{1,8}"),
    ) {
        let data: Vec<u8> = runs.into_iter().flat_map(|(byte, count)| vec![byte; count]).collect();
        let disc = disc_holding(&data);
        let sent = Link { position: position.clone(), language: language.clone(), ..Link::new(&disc) };
        let link = Link::parse(&sent.fragment()).unwrap();
        prop_assert_eq!(link.opener().advance(usize::MAX), Some(Ok(disc)));
        prop_assert_eq!((link.position, link.language), (position, language));
    }

    #[test]
    fn rubbish_expands_to_the_stated_length(bytes in prop::collection::vec(any::<u8>(), 0..200), length in 0..2000usize) {
        prop_assert_eq!(Expander::new(bytes, length).advance(usize::MAX).map(<[u8]>::len), Some(length));
    }

    #[test]
    fn rubbish_is_no_link(digits in "\\PC{0,60}") {
        let text = format!("play1-{digits}");
        prop_assert!(error_of(&text).is_some());
    }
}
