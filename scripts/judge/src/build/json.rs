//! Reads cargo's and rustc's JSON into structs, with serde_json.

/// Declares structs that serde_json can read. A field that the JSON lacks keeps its default, and one
/// that the struct lacks is skipped. serde's own derive would add a tenth to a clone's first build.
macro_rules! json_structs {
    ($(
        $(#[$note:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$field_note:meta])* $field_visibility:vis $field:ident: $type:ty,)*
        }
    )*) => {$(
        $(#[$note])*
        #[derive(Clone, Default)]
        $visibility struct $name {
            $($(#[$field_note])* $field_visibility $field: $type,)*
        }

        const _: () = {
            use serde_core::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
                    json.deserialize_map(Self::default())
                }
            }

            impl<'de> Visitor<'de> for $name {
                type Value = Self;

                fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                    out.write_str("an object")
                }

                fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
                    while let Some(key) = map.next_key::<String>()? {
                        match key.as_str() {
                            $(stringify!($field) => self.$field = map.next_value()?,)*
                            _ => _ = map.next_value::<IgnoredAny>()?,
                        }
                    }
                    Ok(self)
                }
            }
        };
    )*};
}

pub(super) use json_structs;
