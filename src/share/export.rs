//! A game as one page that needs nothing else.

use crate::play::Details;

/// The file beside a hosted page that chat programs show when its address is posted.
pub const COVER_FILE: &str = "cover.png";
/// It is what hosts look for.
pub const PAGE_FILE: &str = "index.html";
/// In the BBC's order.
const COLOURS: [&str; 8] = ["black", "red", "lime", "yellow", "blue", "magenta", "cyan", "white"];

/// What an exported page holds and says of itself.
#[derive(Clone, Copy, Default)]
pub struct PageContents<'a> {
    pub title: &'a str,
    /// The game's whole link: its fragment is what plays, and its address is the way back to the workbench.
    pub link: &'a str,
    pub details: Option<&'a Details>,
    /// A PNG as a `data:` address, or nothing.
    pub cover: &'a str,
    /// Where the page will be published, if that is known. Most chat programs need it to find the cover.
    pub address: &'a str,
}

/// Fills in the site's `standalone.html`, which already holds the player.
pub fn page(template: &str, release: PageContents) -> String {
    let PageContents { title, link, details, cover, address } = release;
    let author = details.map_or("", |details| &details.author);
    let blurb = details.map(|details| details.blurb.as_str()).filter(|blurb| !blurb.is_empty());
    let room_ink = details.and_then(|details| details.inks.get(1)).map_or(3, |ink| ink & 7);
    let folder = address.bytes().rposition(|byte| byte == b'/').and_then(|slash| address.get(..=slash));
    let value = |name: &[u8]| -> Option<[&str; 3]> {
        Some(match name {
            b"heading" if !author.is_empty() => [title, ", by ", author],
            b"title" | b"heading" => [title, "", ""],
            b"author" => [author, "", ""],
            b"blurb" => [blurb.unwrap_or("An adventure game for the BBC Micro, to play in your browser."), "", ""],
            b"colour" => [COLOURS[usize::from(room_ink)], "", ""],
            b"image" if !cover.is_empty() => [folder.unwrap_or_default(), COVER_FILE, ""],
            b"cover" | b"image" => [cover, "", ""],
            b"link" => [link, "", ""],
            _ => return None,
        })
    };

    // This searches by hand, since `str::replace` would add 3 KB to the player's download.
    let (bytes, mut page, mut copied) = (template.as_bytes(), String::new(), 0);
    for start in (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"{{")) {
        let name = &bytes[start + 2..];
        let length = name.iter().take_while(|byte| byte.is_ascii_lowercase()).count();
        if let (Some(pieces), true) = (value(&name[..length]), name[length..].starts_with(b"}}")) {
            page += template.get(copied..start).unwrap_or_default();
            pieces.into_iter().for_each(|piece| page += &escaped(piece));
            copied = start + length + 4;
        }
    }
    page + template.get(copied..).unwrap_or_default()
}

/// Safe between tags and within a quoted attribute, and never a placeholder.
fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        match character {
            '&' | '<' | '>' | '"' | '\'' | '{' => safe += &format!("&#{};", u32::from(character)),
            _ if character.is_control() => safe.push(' '),
            _ => safe.push(character),
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_a_title_or_address_stays_text() {
        let release = PageContents { title: "</title>{{link}}&\0", link: "a\"b#play1-z", ..PageContents::default() };
        let page = page(r#"<title>{{title}}</title><a href="{{link}}">{{{other}}"#, release);
        assert_eq!(
            page,
            r#"<title>&#60;/title&#62;&#123;&#123;link}}&#38; </title><a href="a&#34;b#play1-z">{{{other}}"#
        );
    }

    #[test]
    fn the_preview_names_the_author_and_the_cover_beside_the_page() {
        let details = Details { author: "Ann".into(), blurb: "Wet.".into(), inks: vec![0, 2], ..Details::default() };
        let template = "{{heading}}|{{blurb}}|{{colour}}|{{image}}";
        let plain = PageContents { title: "Sea", details: Some(&details), ..PageContents::default() };
        assert_eq!(page(template, plain), "Sea, by Ann|Wet.|lime|");
        let hosted = PageContents { cover: "data:", address: "https://example.org/sea/index.html", ..plain };
        assert_eq!(page(template, hosted), "Sea, by Ann|Wet.|lime|https://example.org/sea/cover.png");
    }
}
