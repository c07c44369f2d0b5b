//! Lets `ServeDir` serve the files that are compiled into the program.

use std::future::{Ready, ready};
use std::io::{self, Cursor, SeekFrom};
use std::path::PathBuf;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::SystemTime;

use include_dir::{Dir, File};
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs;

#[derive(Clone)]
pub struct Embedded(pub &'static Dir<'static>);

pub struct Entry(&'static File<'static>);

pub struct Reader(&'static File<'static>, Cursor<&'static [u8]>);

impl Embedded {
    fn find(&self, path: PathBuf) -> io::Result<&'static File<'static>> {
        let file = self.0.get_file(path.strip_prefix(".").unwrap_or(&path));
        file.ok_or(io::ErrorKind::NotFound.into())
    }
}

impl fs::Backend for Embedded {
    type File = Reader;
    type Metadata = Entry;
    type OpenFuture = Ready<io::Result<Reader>>;
    type MetadataFuture = Ready<io::Result<Entry>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready((self.find(path)).map(|file| Reader(file, Cursor::new(file.contents()))))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        ready(self.find(path).map(Entry))
    }
}

impl fs::Metadata for Entry {
    fn is_dir(&self) -> bool {
        false
    }

    fn modified(&self) -> io::Result<SystemTime> {
        let metadata = self.0.metadata().ok_or(io::ErrorKind::Unsupported)?;
        Ok(metadata.modified())
    }

    fn len(&self) -> u64 {
        self.0.contents().len() as u64
    }
}

impl fs::File for Reader {
    type Metadata = Entry;
    type MetadataFuture<'a> = Ready<io::Result<Entry>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(Entry(self.0)))
    }
}

impl AsyncRead for Reader {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.1).poll_read(context, buffer)
    }
}

impl AsyncSeek for Reader {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.1).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.1).poll_complete(context)
    }
}
