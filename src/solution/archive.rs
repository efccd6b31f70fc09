//! The file that holds a table or the book: compressed blocks, each with a key and a checksum.
//!
//! All numbers are little-endian. It begins with `MERELSDB`, the version, the length of the head and the
//! CRC-32 of version and head, as 32 bits each. Later versions keep that much. The head has a label of 64 bytes, three 64-bit facts, and for each
//! block its key, its length and its CRC-32. The blocks follow, each one Zstandard frame.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use zstd::zstd_safe::{CCtx, DCtx, compress_bound};

use super::error::{Result, SolutionError};
use crate::files;

const MAGIC: &[u8; 8] = b"MERELSDB";
const VERSION: u32 = 1;
const PREFACE: usize = 20;
const LABEL: usize = 64;
const LARGEST_BLOCK: usize = 4 << 20;
const COMPRESSION_LEVEL: i32 = 3;

pub type Facts = [u64; 3];

pub struct Block {
    key: u32,
    compressed: Vec<u8>,
}

impl Block {
    pub fn new(key: u32, bytes: &[u8]) -> io::Result<Block> {
        thread_local!(static COMPRESSOR: RefCell<CCtx<'static>> = RefCell::default());
        let mut compressed = Vec::with_capacity(compress_bound(bytes.len()));
        COMPRESSOR
            .with_borrow_mut(|context| context.compress(&mut compressed, bytes, COMPRESSION_LEVEL))
            .map_err(|code| io::Error::other(zstd::zstd_safe::get_error_name(code)))?;
        Ok(Block { key, compressed: compressed.as_slice().to_vec() })
    }
}

fn padded(label: &str) -> Vec<u8> {
    format!("{label:LABEL$}").into_bytes()
}

fn checksum_of(version: u32, head: &[u8]) -> u32 {
    crc32fast::hash(&[&version.to_le_bytes(), head].concat())
}

pub fn write(path: &Path, label: &str, facts: Facts, blocks: &[Block]) -> Result<()> {
    let mut head = padded(label);
    head.extend(facts.into_iter().flat_map(u64::to_le_bytes));
    for Block { key, compressed } in blocks {
        let entry = [*key, compressed.len() as u32, crc32fast::hash(compressed)];
        head.extend(entry.into_iter().flat_map(u32::to_le_bytes));
    }
    let mut bytes = MAGIC.to_vec();
    bytes.extend(
        [VERSION, head.len() as u32, checksum_of(VERSION, &head)]
            .into_iter()
            .flat_map(u32::to_le_bytes),
    );
    bytes.extend(head);
    blocks.iter().for_each(|block| bytes.extend(&block.compressed));
    files::write_whole(path, &bytes).map_err(SolutionError::at(path))
}

pub fn numbers(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes))
}

pub fn words(bytes: &[u8]) -> impl Iterator<Item = u64> {
    bytes.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes))
}

pub struct Archive {
    pub path: PathBuf,
    pub facts: Facts,
    pub keys: Vec<u32>,
    /// Where each block starts, and where the last one ends.
    offsets: Vec<u64>,
    checksums: Vec<u32>,
    file: File,
}

impl Archive {
    pub fn open(path: &Path, label: &str) -> Result<Archive> {
        let (failed, damaged) =
            (SolutionError::at(path), |why: &str| SolutionError::damaged(path, why));
        let mut file = match File::open(path) {
            Err(why) if why.kind() == io::ErrorKind::NotFound => {
                return Err(SolutionError::Missing(path.to_owned()));
            }
            file => file.map_err(&failed)?,
        };
        let (length, mut preface) = (file.metadata().map_err(&failed)?.len(), [0; PREFACE]);
        file.read_exact(&mut preface).map_err(&failed)?;
        let [version, head_length, checksum] = numbers(&preface[8..]).collect::<Vec<_>>()[..]
        else {
            return Err(damaged("it is cut off"));
        };
        if !preface.starts_with(MAGIC) {
            return Err(damaged("it is not a Merels table"));
        }
        let mut head =
            vec![0; (head_length as usize).clamp(LABEL + size_of::<Facts>(), LARGEST_BLOCK)];
        file.read_exact(&mut head).map_err(&failed)?;
        if checksum_of(version, &head) != checksum || head.len() != head_length as usize {
            return Err(damaged("its head fails its checksum"));
        } else if version > VERSION {
            return Err(SolutionError::Newer(path.to_owned()));
        }
        let (found, rest) = head.split_at(LABEL);
        if found != padded(label) {
            let found = String::from_utf8_lossy(found);
            return Err(damaged(&format!("it holds `{}`, not `{label}`", found.trim())));
        }
        let (mut facts, index) =
            (words(rest), Vec::from_iter(numbers(&rest[size_of::<Facts>()..])));
        let entries = index.as_chunks::<3>().0;
        let mut offsets = vec![(PREFACE + head.len()) as u64];
        for (at, &[_, length, _]) in entries.iter().enumerate() {
            offsets.push(offsets[at] + u64::from(length));
        }
        if offsets[entries.len()] != length {
            return Err(damaged("it is cut off, or too long"));
        }
        Ok(Archive {
            path: path.to_owned(),
            facts: std::array::from_fn(|_| facts.next().unwrap_or(0)),
            keys: entries.iter().map(|&[key, ..]| key).collect(),
            checksums: entries.iter().map(|&[.., checksum]| checksum).collect(),
            offsets,
            file,
        })
    }

    pub fn damaged(&self, why: impl ToString) -> SolutionError {
        SolutionError::damaged(&self.path, why)
    }

    fn compressed(&self, block: usize) -> Result<Vec<u8>> {
        let length = (self.offsets[block + 1] - self.offsets[block]) as usize;
        let mut bytes = vec![0; length.min(LARGEST_BLOCK)];
        #[cfg(unix)]
        let read =
            std::os::unix::fs::FileExt::read_exact_at(&self.file, &mut bytes, self.offsets[block]);
        // A short read fails the checksum.
        #[cfg(windows)]
        let read =
            std::os::windows::fs::FileExt::seek_read(&self.file, &mut bytes, self.offsets[block]);
        read.map_err(SolutionError::at(&self.path))?;
        match crc32fast::hash(&bytes) == self.checksums[block] {
            true => Ok(bytes),
            false => Err(self.damaged(format!("block {block} fails its checksum"))),
        }
    }

    pub fn check(&self) -> Result<()> {
        (0..self.keys.len()).try_for_each(|block| self.compressed(block).map(drop))
    }

    pub fn read<T>(&self, block: usize, decode: impl FnOnce(&[u8]) -> Option<T>) -> Result<T> {
        thread_local! {
            static UNPACKER: RefCell<(DCtx<'static>, Vec<u8>)> =
                RefCell::new((DCtx::create(), Vec::with_capacity(LARGEST_BLOCK)));
        }
        let compressed = self.compressed(block)?;
        let decoded = UNPACKER.with_borrow_mut(|(context, bytes)| {
            context.decompress(bytes, &compressed).ok().and_then(|_| decode(bytes))
        });
        decoded.ok_or_else(|| self.damaged(format!("block {block} makes no sense")))
    }
}
