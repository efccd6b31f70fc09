//! Takes our two cuts out of a crate of fonts, so that its other 9 MB stay out of the program, and
//! gives the programs their icon on Windows.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "app")]
    {
        for (name, index) in [("regular.otf", 0), ("semibold.otf", 4)] {
            let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
            let font = typst_assets::fonts().nth(index).unwrap_or_default();
            std::fs::write(folder.join(name), font)?;
        }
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
