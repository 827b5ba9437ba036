//! What BAPCtools wants of a 2025-09 package beyond the format, for `bt validate` to pass.

use std::io;

use anyhow::Result;

use super::dialect::Dialect;
use super::validators::Validators;
use crate::blob::Blob;
use crate::package::export::packer::Packer;
use crate::package::export::yaml;

/// Without these, BAPCtools requires any checker to accept an answer in other case and spacing.
const STRICTNESS: [&str; 2] = ["case_sensitive", "space_change_sensitive"];

pub fn pack(packer: &mut Packer, dialect: Dialect, validators: &Validators) -> Result<()> {
    // It makes tests of its own from the first samples, and gives those the arguments of data/ itself.
    let first = &packer.tests[0];
    packer.contents.add("data/test_group.yaml", validators.arguments(packer, dialect, first, 0.0));
    if !validators.is_custom {
        let mut hashes = String::new();
        for test in packer.tests {
            hashes += &format!("    {{{:#018x}, {:#018x}}},\n", fnv(&test.input)?, fnv(&test.answer)?);
        }
        packer.contents.add("answer_validators/answers.cpp", include_str!("answers.cpp").replace("@HASHES@", &hashes));
    } else if packer.judge.interactor.is_none() {
        let args = validators.output_args(packer, Some(first));
        let args = yaml::list(args.iter().map(String::as_str).chain(STRICTNESS));
        packer.contents.add("data/valid_output/test_group.yaml", format!("output_validator_args: {args}\n"));
    }
    Ok(())
}

fn fnv(blob: &Blob) -> io::Result<u64> {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    blob.for_chunks(|chunk| {
        hash = chunk.iter().fold(hash, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        Ok(())
    })?;
    Ok(hash)
}
