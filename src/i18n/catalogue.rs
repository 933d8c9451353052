//! One language's Fluent file, parsed.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// An entry that cannot be parsed is left out, and English stands in for it. A test finds such entries.
    pub fn parse(tag: &str, source: &str) -> Catalogue {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The font has no glyphs for the direction marks that Fluent would put round each argument.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable));
        Catalogue(bundle)
    }

    /// `None` if the catalogue has no such key.
    pub fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.0.get_message(key)?.value()?;
        Some(self.0.format_pattern(pattern, arguments, &mut Vec::new()).into())
    }
}
