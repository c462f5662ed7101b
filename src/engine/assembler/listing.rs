//! A program's source as it was assembled: with its addresses and bytes, and without what `#if` left out.

use super::pass::Kept;
use super::{Assembly, last_pass};
use std::fmt::Write;
use std::sync::LazyLock;

/// An instruction's most. Data shows its first few.
const BYTES_SHOWN: usize = 3;

/// For each file of the engine: its path, and then the comment on each of its lines.
static COMMENTS: LazyLock<Vec<&str>> =
    LazyLock::new(|| crate::later::records(include_str!(concat!(env!("OUT_DIR"), "/comments.txt"))));

impl Assembly {
    pub fn listing(&self) -> String {
        let lines = self.source.lines();
        let kept = last_pass(&lines).expect("it has been assembled before").kept;
        let mut listing = String::new();
        for file in kept.chunk_by(|one, next| one.line.file == next.line.file) {
            let name = file[0].line.file;
            let _ = writeln!(listing, "\n{:16}; ---- {name} ----", "");
            let record = COMMENTS.iter().find(|record| record.lines().next() == Some(name));
            let comments: Vec<_> = record.iter().flat_map(|record| record.lines()).collect();
            let mut follows_blank = true;
            for Kept { line, address, bytes } in file {
                let address = address.map(|address| format!("{address:04X}")).unwrap_or_default();
                let bytes = self.bytes[bytes.clone()].iter().take(BYTES_SHOWN);
                let bytes: String = bytes.map(|byte| format!(" {byte:02X}")).collect();
                let row = format!("{address:5}{bytes:11}{}{}", line.text, comments.get(line.number).unwrap_or(&""));
                let row = row.trim_end();
                if !(std::mem::replace(&mut follows_blank, row.is_empty()) && row.is_empty()) {
                    let _ = writeln!(listing, "{row}");
                }
            }
        }
        listing
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::AsmSource;

    #[test]
    fn a_listing_has_addresses_bytes_comments_and_only_the_arms_that_were_taken() {
        let text = "#bankdef code { addr = 0x2000, outp = 0 }\nstart:\n#if ON {\n; kept\n#if !ON {\n    nop\n}\n    \
                    lda #1 ; one\n} #else {\n; dropped\n    brk\n}\n    jmp start\n";
        let listing = AsmSource::default().switch("ON", true).file("a", text).assemble().unwrap().listing();
        let lines: Vec<_> = listing.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        assert_eq!(lines[7], "ON = true");
        assert_eq!(lines[11..], ["2000 start:", "; kept", "2000 A9 01 lda #1 ; one", "2002 4C 00 20 jmp start"]);
    }
}
