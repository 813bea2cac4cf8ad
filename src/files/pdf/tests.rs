use super::{font::Subset, page, pdf};
use crate::{
    game::Budget,
    picture::{Palette, Scene, Type, fonts::Face},
};
use emath::{Pos2, Rect, pos2};

fn page_saying(text: &str) -> Scene {
    let mut scene = Scene::new(Rect::from_min_max(Pos2::ZERO, pos2(200.0, 99.0)), &Palette::PRINT);
    scene.centred(scene.bounds.center(), text, Type::plain(9.0, Palette::PRINT.ink));
    scene
}

/// Every compressed stream of the file, one after another.
fn streams(file: &[u8]) -> String {
    let mut text = String::new();
    for (at, _) in file.windows(7).enumerate().filter(|(_, bytes)| bytes == b"stream\n") {
        if let Ok(stream) = miniz_oxide::inflate::decompress_to_vec_zlib(&file[at + 7..]) {
            text += &String::from_utf8_lossy(&stream);
        }
    }
    text
}

#[test]
fn fonts_are_cut_down_stored_once_and_map_back_to_text() {
    let file = pdf("", &[page_saying("Ni⊕"), page_saying("im")], &Budget::default()).unwrap();
    let (objects, streams) = (String::from_utf8_lossy(&file), streams(&file));
    assert!(file.len() < 10_000, "{}", file.len());
    assert_eq!((objects.matches("/FontFile3").count(), objects.matches("/FontFile2").count()), (1, 1));
    for pair in ["<0001> <004E>", "<0002> <0069>", "<0003> <006D>", "<0001> <2295>"] {
        assert!(streams.contains(pair), "{pair}");
    }
    assert!(!streams.contains("ActualText"));
}

#[test]
fn a_glyph_with_a_second_reading_carries_it() {
    // Both spellings of è have the same glyph.
    let file = pdf("", &[page_saying("è e\u{300}")], &Budget::default()).unwrap();
    assert!(streams(&file).contains("/ActualText <FEFF00650300>"));
}

#[test]
fn a_font_that_cannot_be_embedded_gives_shapes_under_invisible_text() {
    let mut font = Subset::new(Face::inter(false));
    font.is_embedded = false;
    let mut resources = page::Resources::default();
    resources.fonts.push(font);
    let content = String::from_utf8(page::content(&page_saying("o"), &mut resources)).unwrap();
    let (shapes, text) = content.split_once("BT").unwrap();
    assert!(shapes.contains(" c\n") && shapes.ends_with("f\n"), "{shapes}");
    assert!(text.contains("3 Tr") && text.contains("TJ\n0 Tr"), "{text}");
}
