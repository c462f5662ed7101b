use crate::disc::Disc;
use crate::play::Descriptor;
use crate::share::export::{self, PageContents};
use crate::share::{self, link};
use wasm_bindgen::prelude::*;

/// A link that holds a game.
#[wasm_bindgen]
pub struct Link {
    link: link::Link,
    opener: Option<link::Opener>,
}

#[wasm_bindgen]
impl Link {
    /// Throws a message for the user if the link is cut short or damaged.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        Ok(Self { link: link::Link::parse(text)?, opener: None })
    }

    #[cfg(feature = "packer")]
    #[wasm_bindgen(js_name = fromDisc)]
    pub fn from_disc(image: &[u8]) -> Result<Self, JsError> {
        Ok(Self { link: link::Link::new(&Disc::from_image(image)?), opener: None })
    }

    /// Expands up to `count` more bytes, and gives the disc's image once it is whole.
    pub fn expand(&mut self, count: usize) -> Result<Option<Vec<u8>>, JsError> {
        let disc = self.opener.get_or_insert_with(|| self.link.opener()).advance(count).transpose()?;
        Ok(disc.map(|disc| disc.interleaved_image()))
    }

    pub fn position(&self) -> Option<Vec<u8>> {
        self.link.position.clone()
    }

    pub fn language(&self) -> Option<String> {
        self.link.language.clone()
    }

    /// A link to the same disc on `site`, from another position and perhaps in another language.
    pub fn url(&self, site: &str, position: Option<Vec<u8>>, language: Option<String>) -> String {
        let mut link = self.link.clone();
        link.position = position;
        link.language = language.or(link.language);
        link.url(site)
    }
}

#[wasm_bindgen]
pub fn fingerprint(bytes: &[u8]) -> String {
    share::fingerprint(bytes)
}

/// Makes a self-contained page from the site's `standalone.html`. The disc gives it an author, a blurb and colours.
#[wasm_bindgen(js_name = exportPage)]
pub fn export_page(
    template: &str,
    title: &str,
    link: &str,
    disc: Option<Vec<u8>>,
    cover: Option<String>,
    address: Option<String>,
) -> String {
    let details = disc.and_then(|image| Descriptor::on_disc(&Disc::from_image(&image[..]).ok()?).ok()?.details);
    let [cover, address] = [&cover, &address].map(|text| text.as_deref().unwrap_or_default());
    export::page(template, PageContents { title, link, details: details.as_ref(), cover, address })
}
