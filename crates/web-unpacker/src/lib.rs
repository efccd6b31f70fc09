//! Unpacks the game's large modules while they arrive. They are packed with xz, which leaves a
//! quarter less than the gzip that a plain host sends, and which no browser reads.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;
use xz4rust::XzDecoder;

/// As `scripts/web` packs them.
const DICTIONARY_BYTES: usize = 24 << 20;

#[wasm_bindgen]
pub struct Unpacker {
    decoder: Box<XzDecoder<'static>>,
    is_whole: bool,
}

#[wasm_bindgen]
impl Unpacker {
    pub fn begin() -> Unpacker {
        Unpacker {
            decoder: Box::new(XzDecoder::with_alloc_dict_size(DICTIONARY_BYTES, DICTIONARY_BYTES)),
            is_whole: false,
        }
    }

    /// Gives as much as it can unpack so far.
    pub fn push(&mut self, mut packed: &[u8]) -> Result<Vec<u8>, JsError> {
        let (mut unpacked, mut buffer) = (Vec::new(), vec![0; 1 << 16]);
        // What it still holds when the input runs out comes with the next part.
        while !packed.is_empty() && !self.is_whole {
            let step = self
                .decoder
                .decode(packed, &mut buffer)
                .map_err(|why| JsError::new(&why.to_string()))?;
            unpacked.extend(&buffer[..step.output_produced()]);
            (packed, self.is_whole) = (&packed[step.input_consumed()..], step.is_end_of_stream());
        }
        Ok(unpacked)
    }

    /// Whether the file's end has come, with the right checksum.
    #[wasm_bindgen(js_name = isWhole)]
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }
}
