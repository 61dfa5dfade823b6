//! Where a command's results go: standard output, and the files that it was told to write.

use crate::runner::terminal::{printable, warn};
use crate::runner::{Recorder, Run};
use crate::sim::World;
use crate::store::{Chunks, FileError, FileKind};
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

static READER_HAS_GONE: AtomicBool = AtomicBool::new(false);

/// Prints a line, or ends the program if it cannot. A reader that has gone away, as `head` does, is no failure.
pub(super) fn say(line: impl Display) {
    match writeln!(std::io::stdout(), "{}", printable(line)) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            READER_HAS_GONE.store(true, Ordering::Relaxed);
        }
        Err(error) => {
            warn(format!("error: cannot write the output: {error}"));
            std::process::exit(1);
        }
    }
}

/// For long work whose only result is what it prints.
pub(super) fn stop_if_nobody_reads() {
    if READER_HAS_GONE.load(Ordering::Relaxed) {
        std::process::exit(0);
    }
}

/// Refuses a file that could not be written, or that would replace anything but another of its kind.
/// Returns its real path, by which two spellings of one file can be told to be the same.
pub(super) fn check_output(path: &Path, kind: FileKind) -> Result<PathBuf, String> {
    let refuse = |why: &dyn Display| format!("cannot write {}: {why}", path.display());
    let whole = std::path::absolute(path).map_err(|error| refuse(&error))?;
    let (Some(folder), Some(name)) = (whole.parent(), whole.file_name()) else {
        return Err(refuse(&"it is a folder"));
    };
    // Until its folders exist, a path such as `new/../old` leads nowhere.
    std::fs::create_dir_all(folder).map_err(|error| refuse(&error))?;
    match whole.metadata() {
        Ok(found) if found.is_dir() => return Err(refuse(&"it is a folder")),
        // A replay can be streamed to a pipe or a device, but a save would take its place.
        Ok(found) if !found.is_file() && kind == FileKind::Save => {
            return Err(refuse(&"it is not a plain file"));
        }
        Ok(found) if found.is_file() => match Chunks::check_kind(&whole, kind) {
            Ok(()) | Err(FileError::Empty) => {}
            Err(why) => return Err(refuse(&format!("a file is there, and {why}"))),
        },
        _ => {}
    }
    if kind == FileKind::Save {
        atomic_write_file::AtomicWriteFile::open(&whole)
            .and_then(|trial| trial.discard())
            .map_err(|error| refuse(&error))?;
    }
    let real = whole.canonicalize();
    real.or_else(|_| Ok(folder.canonicalize()?.join(name)))
        .map_err(|error: std::io::Error| refuse(&error))
}

/// A run that is recorded if a file is named. It fails now, and not at the end, if that file cannot be written.
pub(super) fn recorded(world: World, replay: Option<&Path>) -> Result<Run, String> {
    let mut run = Run::unrecorded(world);
    if let Some(path) = replay {
        check_output(path, FileKind::Replay)?;
        let recorder = Recorder::to_file(&run.world, path);
        recorder.wait()?;
        run.recorder = Some(recorder);
    }
    Ok(run)
}
