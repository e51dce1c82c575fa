//! Sends typed messages between our own processes.

use anyhow::{Result, anyhow};
use nanoserde::{DeBin, SerBin};
use std::io::{Read, Write};

pub fn send(to: &mut impl Write, message: &impl SerBin) -> Result<()> {
    let body = message.serialize_bin();
    to.write_all(&[&body.len().to_le_bytes()[..], &body].concat())?;
    Ok(to.flush()?)
}

pub fn receive<T: DeBin>(from: &mut impl Read) -> Result<T> {
    let mut length = [0; size_of::<usize>()];
    from.read_exact(&mut length)?;
    let mut body = vec![0; usize::from_le_bytes(length)];
    from.read_exact(&mut body)?;
    T::deserialize_bin(&body).map_err(|error| anyhow!("{error}"))
}
