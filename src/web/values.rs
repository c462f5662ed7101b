//! How values pass to and from the page. An export takes and gives `Ts<T>`, whose TypeScript is made from `T`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A plain object, with `null` for a field that is `None`, and a `Uint8Array` for [`JsBytes`].
pub fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsError> {
    Ok(Ts::new_unchecked(value.serialize(&Serializer::json_compatible().serialize_bytes_as_arrays(false))?))
}

pub fn list_to_js<T: Tsify + Serialize>(values: impl IntoIterator<Item = T>) -> Result<Vec<Ts<T>>, JsError> {
    values.into_iter().map(|value| to_js(&value)).collect()
}

pub fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, JsError> {
    Ok(serde_wasm_bindgen::from_value(value.into())?)
}

pub fn list_from_js<T: Tsify + DeserializeOwned>(values: Vec<Ts<T>>) -> Result<Vec<T>, JsError> {
    values.into_iter().map(from_js).collect()
}

/// Bytes that reach the page as a `Uint8Array`.
pub struct JsBytes(pub Vec<u8>);

impl Serialize for JsBytes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl<'de> Deserialize<'de> for JsBytes {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_wasm_bindgen::preserve::deserialize(deserializer).map(|array: js_sys::Uint8Array| Self(array.to_vec()))
    }
}
