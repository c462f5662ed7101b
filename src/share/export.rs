//! A game as one page that needs nothing else, and that page zipped for a static host.

/// Fills in the site's `standalone.html`, which already holds the player. `link` is the game's whole link: its
/// fragment is what plays, and its address is the way back to the workbench.
pub fn page(template: &str, title: &str, link: &str) -> String {
    filled(&filled(template, "{{title}}", title), "{{link}}", link)
}

/// Searches by hand, since `str::replacen` would add 3 KB to the player's download.
fn filled(template: &str, placeholder: &str, text: &str) -> String {
    let place = template.as_bytes().windows(placeholder.len()).position(|bytes| bytes == placeholder.as_bytes());
    let halves = place.and_then(|at| template.get(..at).zip(template.get(at + placeholder.len()..)));
    halves.map_or_else(|| template.into(), |(before, after)| [before, &escaped(text), after].concat())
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

/// The page as `index.html`, which is what itch.io and static hosts look for, with the disc beside it.
#[cfg(feature = "packer")]
pub fn zip(page: &str, disc: &crate::disc::Disc) -> zip::result::ZipResult<Vec<u8>> {
    use std::io::Write;

    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in [("index.html", page.as_bytes()), ("game.ssd", disc.image())] {
        archive.start_file(name, zip::write::SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    #[test]
    fn markup_in_a_title_or_address_stays_text() {
        let page = super::page(r#"<title>{{title}}</title><a href="{{link}}">"#, "</title>{{link}}&\0", "a\"b#play1-z");
        assert_eq!(page, r#"<title>&#60;/title&#62;&#123;&#123;link}}&#38; </title><a href="a&#34;b#play1-z">"#);
    }
}
