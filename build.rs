//! Takes our two cuts out of a crate of fonts, so that its other 9 MB stay out of the program.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "app")]
    for (name, index) in [("regular.otf", 0), ("semibold.otf", 4)] {
        let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
        std::fs::write(folder.join(name), typst_assets::fonts().nth(index).unwrap_or_default())?;
    }
    Ok(())
}
