//! Hashes whatever can be serialised, without writing it out. The result is the same on every platform.

use serde::ser::{self, Serialize};
use std::fmt;

/// The name and hash of each field of a struct.
pub fn hash_fields(value: &impl Serialize) -> Vec<(&'static str, u64)> {
    let mut hasher = Hasher::default();
    value.serialize(&mut hasher).expect("hashing cannot fail");
    hasher.fields
}

#[derive(Default)]
struct Hasher {
    hash: u64,
    /// How many structs it is inside.
    depth: u32,
    fields: Vec<(&'static str, u64)>,
}

type Hashed = Result<(), fmt::Error>;

/// Closes a list or a struct, so that where one ends and the next begins is hashed too.
const END: u64 = u64::MAX - 1;

impl Hasher {
    /// Each step can be undone, so changing any one word always changes the hash.
    #[inline]
    fn add(&mut self, word: u64) -> Hashed {
        let mixed = (self.hash ^ word)
            .wrapping_add(1)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.hash = mixed ^ (mixed >> 32);
        Ok(())
    }

    #[inline]
    fn add_bytes(&mut self, bytes: &[u8]) -> Hashed {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.add(u64::from_le_bytes(word))?;
        }
        self.add(bytes.len() as u64)
    }
}

macro_rules! whole_numbers {
    ($($method:ident: $type:ty),*) => {
        $(fn $method(self, value: $type) -> Hashed {
            self.add(value as u64)
        })*
    };
}

impl ser::Serializer for &mut Hasher {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    whole_numbers!(
        serialize_bool: bool, serialize_char: char,
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32
    );

    fn serialize_u64(self, value: u64) -> Hashed {
        self.add(value)
    }

    fn serialize_f32(self, value: f32) -> Hashed {
        self.serialize_f64(value.into())
    }

    fn serialize_f64(self, value: f64) -> Hashed {
        // Platforms disagree on the sign of some zeros, and adding zero turns −0 into +0.
        self.add((value + 0.0).to_bits())
    }

    fn serialize_str(self, text: &str) -> Hashed {
        self.add_bytes(text.as_bytes())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Hashed {
        self.add_bytes(bytes)
    }

    fn serialize_none(self) -> Hashed {
        self.add(0)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Hashed {
        self.add(1)?;
        value.serialize(self)
    }

    fn serialize_unit(self) -> Hashed {
        Ok(())
    }

    fn serialize_unit_struct(self, _: &str) -> Hashed {
        Ok(())
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Hashed {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Hashed {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Hashed {
        self.serialize_str(variant)?;
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, fmt::Error> {
        Ok(self)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, fmt::Error> {
        Ok(self)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self, fmt::Error> {
        Ok(self)
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Self, fmt::Error> {
        self.serialize_str(variant)?;
        Ok(self)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self, fmt::Error> {
        Ok(self)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, fmt::Error> {
        self.depth += 1;
        Ok(self)
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Self, fmt::Error> {
        self.serialize_str(variant)?;
        Ok(self)
    }
}

macro_rules! lists {
    ($($kind:ident: $($method:ident),+;)*) => {
        $(impl ser::$kind for &mut Hasher {
            type Ok = ();
            type Error = fmt::Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Hashed {
                value.serialize(&mut **self)
            })+

            fn end(self) -> Hashed {
                self.add(END)
            }
        })*
    };
}

lists! {
    SerializeSeq: serialize_element;
    SerializeTuple: serialize_element;
    SerializeTupleStruct: serialize_field;
    SerializeTupleVariant: serialize_field;
    SerializeMap: serialize_key, serialize_value;
}

impl ser::SerializeStruct for &mut Hasher {
    type Ok = ();
    type Error = fmt::Error;

    /// Names are hashed too, since a field at its usual value may be left out.
    #[inline]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Hashed {
        self.add_bytes(name.as_bytes())?;
        value.serialize(&mut **self)?;
        if self.depth == 1 {
            let hash = std::mem::take(&mut self.hash);
            self.fields.push((name, hash));
        }
        Ok(())
    }

    fn end(self) -> Hashed {
        self.depth -= 1;
        self.add(END)
    }
}

impl ser::SerializeStructVariant for &mut Hasher {
    type Ok = ();
    type Error = fmt::Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Hashed {
        self.add_bytes(name.as_bytes())?;
        value.serialize(&mut **self)
    }

    fn end(self) -> Hashed {
        self.add(END)
    }
}
