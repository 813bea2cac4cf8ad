//! Files as a browser has them: bytes that were uploaded, and bytes to download.

use super::{CheckedCourse, Context, Document, Work};
use crate::{
    files::{Access, FileError, Location, Stored, Warning, text_of_file, text_of_mail},
    lesson::Course,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Travels as one block, where a plain vector would go byte by byte.
pub struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(<&[u8]>::deserialize(deserializer)?.to_vec()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadFile {
    pub location: Location,
    pub bytes: Bytes,
}

impl ReadFile {
    fn text(&self) -> Result<String, FileError> {
        text_of_file(&self.location, &self.bytes.0)
    }
}

impl Work for ReadFile {
    type Reply = Result<Stored, FileError>;

    fn run(self, _: &Context) -> Self::Reply {
        Stored::read(&self.location, &text_of_mail(&self.location, &self.bytes.0)?)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadLessons {
    pub folder: Location,
    pub files: Vec<ReadFile>,
}

impl Work for ReadLessons {
    type Reply = Result<CheckedCourse, FileError>;

    fn run(self, context: &Context) -> Self::Reply {
        let locations = self.files.iter().map(|file| file.location.clone()).collect();
        let text_at = |location: &Location| match self.files.iter().find(|file| file.location == *location) {
            Some(file) => file.text(),
            None => Ok(String::new()),
        };
        Ok(CheckedCourse::of(Course::of_folder(self.folder, locations, text_at)?, context))
    }
}

#[derive(Serialize, Deserialize)]
pub struct WriteFile {
    pub location: Location,
    pub document: Document,
}

#[derive(Serialize, Deserialize)]
pub struct Written {
    pub bytes: Bytes,
    pub warning: Warning,
}

impl Work for WriteFile {
    type Reply = Result<Written, FileError>;

    fn run(self, context: &Context) -> Self::Reply {
        let (contents, mut bytes) = (self.document.contents(&self.location, context)?, Vec::new());
        contents.write_to(&mut bytes).map_err(|error| FileError::io(self.location, Access::Save, &error))?;
        Ok(Written { bytes: Bytes(bytes), warning: contents.warning() })
    }
}
