//! Text that can be selected and searched, in fonts cut down to the glyphs that the document uses.

use super::File;
use crate::{
    picture::fonts::{Face, Glyph, GlyphRun},
    words::{Message, msg},
};
use emath::Pos2;
use pdf_writer::{
    Content, Finish, Name, Rect, Ref, Str, TextStr,
    types::{CidFontType, FontFlags, SystemInfo, TextRenderingMode, UnicodeCmap},
};
use skrifa::{
    FontRef, MetadataProvider, Tag,
    instance::{LocationRef, Size},
    string::StringId,
};
use std::hash::BuildHasher;
use subsetter::GlyphRemapper;

/// A PDF measures glyphs in thousandths of an em.
const EM: f32 = 1000.0;
/// The glyph, a box, that stands for every character that a font lacks.
const MISSING: u16 = 0;
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
const TRUETYPE_OUTLINES: Tag = Tag::new(b"glyf");
const COMPACT_OUTLINES: Tag = Tag::new(b"CFF ");

/// The part of a font that a document uses. Its glyphs have codes in the order of their first use.
pub struct Subset {
    pub face: Face,
    /// A PDF can't hold CFF2 outlines, which some systems' Chinese and Japanese fonts have. Letters in such a font
    /// are drawn as shapes, and invisible text lies over them.
    pub is_embedded: bool,
    codes: GlyphRemapper,
    /// By code.
    glyphs: Vec<UsedGlyph>,
}

struct UsedGlyph {
    width: f32,
    /// What a reader copies for it.
    text: String,
}

struct Placed {
    code: u16,
    at: Pos2,
}

impl Subset {
    pub fn new(face: Face) -> Self {
        let has_table = |tag| face.open().is_some_and(|font| font.table_data(tag).is_some());
        Self {
            face,
            is_embedded: has_table(TRUETYPE_OUTLINES) || has_table(COMPACT_OUTLINES),
            codes: GlyphRemapper::new(),
            glyphs: vec![UsedGlyph { width: width_of(face, MISSING), text: String::new() }],
        }
    }

    /// `name` is what the page calls this font.
    pub fn show(&mut self, content: &mut Content, name: Name, run: &GlyphRun, size: f32) {
        content.begin_text().set_font(name, size);
        if !self.is_embedded {
            content.set_text_rendering_mode(TextRenderingMode::Invisible);
        }
        let mut waiting = Vec::new();
        for cluster in run.glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
            let text = run.text.get(cluster[0].cluster.clone()).unwrap_or_default();
            let start = waiting.len();
            for glyph in cluster {
                waiting.push(self.place(glyph));
            }
            let first = waiting[start].code;
            let known = &mut self.glyphs[usize::from(first)].text;
            if known.is_empty() && first != MISSING {
                known.push_str(text);
            }
            // A glyph has one text for the whole document, so any other reading is given on the spot.
            if cluster.len() > 1 || known != text {
                self.show_glyphs(content, &waiting[..start], size);
                content.begin_marked_content_with_properties(Name(b"Span")).properties().actual_text(TextStr(text));
                self.show_glyphs(content, &waiting[start..], size);
                content.end_marked_content();
                waiting.clear();
            }
        }
        self.show_glyphs(content, &waiting, size);
        if !self.is_embedded {
            content.set_text_rendering_mode(TextRenderingMode::Fill);
        }
        content.end_text();
    }

    fn place(&mut self, glyph: &Glyph) -> Placed {
        let id = u16::try_from(glyph.id).unwrap_or(MISSING);
        let code = self.codes.remap(id);
        if usize::from(code) == self.glyphs.len() {
            self.glyphs.push(UsedGlyph { width: width_of(self.face, id), text: String::new() });
        }
        Placed { code, at: glyph.at }
    }

    fn show_glyphs(&self, content: &mut Content, glyphs: &[Placed], size: f32) {
        for level in glyphs.chunk_by(|a, b| a.at.y == b.at.y) {
            let start = level[0].at;
            // The page is upside down, so this turns the letters the right way up.
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, start.x, start.y]);
            let mut operation = content.show_positioned();
            let mut items = operation.items();
            let mut codes = Vec::new();
            // Where the reader would put the next glyph.
            let mut next = 0.0;
            for glyph in level {
                let kerning = (next - (glyph.at.x - start.x) * EM / size).round();
                if kerning.is_normal() {
                    items.show(Str(&codes)).adjust(kerning);
                    codes.clear();
                    next -= kerning;
                }
                codes.extend(glyph.code.to_be_bytes());
                next += self.glyphs[usize::from(glyph.code)].width;
            }
            items.show(Str(&codes));
        }
    }

    /// Gives the object that pages refer to.
    pub fn write(&self, file: &mut File) -> Result<Ref, Message> {
        let unusable = || msg!(export_font_unusable, font = postscript_name(self.face));
        let font = self.face.open().ok_or_else(unusable)?;
        let program = self.program().ok_or_else(unusable)?;
        let compact = FontRef::new(&program).map_err(|_| unusable())?.table_data(COMPACT_OUTLINES);
        let name = format!("{}+{}", subset_tag(&program), postscript_name(self.face));
        let name = Name(name.as_bytes());
        let [id, glyphs, descriptor, texts, outlines] = std::array::from_fn(|_| file.reserve());

        file.pdf
            .type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(texts);
        file.stream(texts, &self.texts());

        let mut cid_font = file.pdf.cid_font(glyphs);
        cid_font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        cid_font.widths().consecutive(0, self.glyphs.iter().map(|glyph| glyph.width));
        match compact {
            Some(_) => cid_font.subtype(CidFontType::Type0),
            None => cid_font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        cid_font.finish();

        let metrics = font.metrics(Size::new(EM), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        let mut described = file.pdf.font_descriptor(descriptor);
        described
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
            .italic_angle(metrics.italic_angle)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            // Fonts don't record the thickness of their stems, so this is the usual estimate.
            .stem_v(10.0 + 0.244 * (font.attributes().weight.value() - 50.0));
        match compact {
            Some(table) => {
                described.font_file3(outlines);
                described.finish();
                file.stream_with(outlines, table.as_bytes(), |stream| {
                    stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
                });
            }
            None => {
                described.font_file2(outlines);
                described.finish();
                file.stream_with(outlines, &program, |stream| {
                    stream.pair(Name(b"Length1"), program.len() as i32);
                });
            }
        }
        Ok(id)
    }

    /// The font file to embed. Invisible text needs one too, and any will do.
    fn program(&self) -> Option<Vec<u8>> {
        if self.is_embedded {
            return subsetter::subset(self.face.data, self.face.index, &self.codes).ok();
        }
        let inter = Face::inter(false);
        subsetter::subset(inter.data, inter.index, &GlyphRemapper::new()).ok()
    }

    /// The table from codes to the text that they stand for.
    fn texts(&self) -> Vec<u8> {
        let mut table = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (code, glyph) in (0..=u16::MAX).zip(&self.glyphs) {
            if !glyph.text.is_empty() {
                table.pair_with_multiple(code, glyph.text.chars());
            }
        }
        table.finish().into_vec()
    }
}

fn width_of(face: Face, glyph: u16) -> f32 {
    let Some(font) = face.open() else { return 0.0 };
    font.glyph_metrics(Size::new(EM), LocationRef::default()).advance_width(glyph.into()).unwrap_or(0.0)
}

fn postscript_name(face: Face) -> String {
    let Some(font) = face.open() else { return String::new() };
    let Some(name) = font.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first() else { return String::new() };
    // The most that such a name may have.
    name.chars().take(63).collect()
}

/// Six capitals, which tell this part of a font from the parts in other documents.
fn subset_tag(program: &[u8]) -> String {
    let hash = rustc_hash::FxBuildHasher.hash_one(program);
    (0..6).map(|place| char::from(b'A' + (hash / 26_u64.pow(place) % 26) as u8)).collect()
}
