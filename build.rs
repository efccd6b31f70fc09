//! Takes our two cuts out of a crate of fonts, and our icons out of another, so that their other
//! 10 MB stay out of the program, and gives the programs their icon on Windows.

type Built = Result<(), Box<dyn std::error::Error>>;

fn main() -> Built {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "app")]
    {
        let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
        write_fonts(&folder)?;
        write_icons(&folder)?;
        if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
            const ICON: &str = "packaging/merels.ico";
            println!("cargo::rerun-if-changed={ICON}");
            let mut resource = winresource::WindowsResource::new();
            resource.set("ProductName", "Merels").set("FileDescription", "Merels");
            resource.set_icon(ICON).compile()?;
        }
    }
    Ok(())
}

/// `scripts/web` names a folder with smaller ones.
#[cfg(feature = "app")]
fn write_fonts(folder: &std::path::Path) -> Built {
    println!("cargo::rerun-if-env-changed=MERELS_FONTS");
    let smaller = std::env::var_os("MERELS_FONTS");
    for (name, index) in [("Regular.otf", 0), ("Semibold.otf", 4)] {
        let font = match smaller.as_ref().map(|smaller| std::path::Path::new(smaller).join(name)) {
            Some(file) => {
                println!("cargo::rerun-if-changed={}", file.display());
                std::fs::read(file)?
            }
            None => typst_assets::fonts().nth(index).unwrap_or_default().to_vec(),
        };
        std::fs::write(folder.join(name), font)?;
    }
    Ok(())
}

/// A font of the Lucide icons that our list names, and an enum of their characters.
#[cfg(feature = "app")]
fn write_icons(folder: &std::path::Path) -> Built {
    const LIST: &str = "assets/icons.txt";
    println!("cargo::rerun-if-changed={LIST}");
    let (mut signs, mut variants) = (std::collections::BTreeSet::new(), String::new());
    for name in std::fs::read_to_string(LIST)?.lines() {
        let icon = lucide_icons::Icon::try_from(name)?;
        signs.insert(icon.unicode());
        variants += &format!("{icon:?} = {},", u32::from(icon.unicode()));
    }
    let font = font_subset::Font::opentype(lucide_icons::LUCIDE_FONT_BYTES)?;
    std::fs::write(folder.join("icons.ttf"), font.subset(&signs)?.to_opentype())?;
    let code = format!("#[derive(Clone, Copy)] pub enum Icon {{ {variants} }}");
    Ok(std::fs::write(folder.join("icons.rs"), code)?)
}
