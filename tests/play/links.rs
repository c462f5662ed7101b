//! Links made by earlier releases, from our example. They are never made again: every release must play them.

use crate::beeb::Config;
use crate::play::Session;
use crate::share::link::Link;

/// The example's walkthrough as it was when the links were made.
const WALKTHROUGH: &str = include_str!("../released/0.1.0-walkthrough.txt");

fn follow(text: &str) -> Session {
    let link = Link::parse(text).unwrap();
    let mut session =
        Session::boot(link.opener().advance(usize::MAX).unwrap().unwrap(), None, Config::default()).unwrap();
    session.machine_mut().set_drawing(false);
    if let Some(language) = &link.language {
        session.choose_language(language).unwrap();
    }
    if let Some(position) = &link.position {
        session.resume(position).unwrap();
    }
    session.reach_command_prompt().unwrap();
    session
}

fn assert_wins<'a>(mut session: Session, commands: impl Iterator<Item = &'a str>) {
    for command in commands {
        session.turn(command).unwrap();
    }
    assert!(session.state().over);
    assert!(session.view().contains("The light on Gannet Rock is burning"), "{}", session.view());
}

#[test]
fn a_link_with_pictures_from_the_first_release_is_won() {
    assert_wins(follow(include_str!("../released/0.1.0-pictures.txt")), WALKTHROUGH.lines());
}

#[test]
fn a_link_with_a_position_from_the_first_release_carries_on() {
    let session = follow(include_str!("../released/0.1.0-after-ten-moves.txt"));
    assert_eq!(session.title(), "The Light on Gannet Rock");
    assert_wins(session, WALKTHROUGH.lines().skip(10));
}
