//! The escapes that a link gathers on its way through mail, web pages and redirects.

/// Undoes one layer of escapes such as `%26`. A plus stays a plus.
pub(super) fn percent_decoded(text: &str) -> String {
    let as_field = format!("={}", text.replace('+', "%2B").replace('&', "%26"));
    form_urlencoded::parse(as_field.as_bytes()).map(|(_, value)| value).collect()
}

/// Undoes every layer of escapes such as `&amp;` and `&#38;`.
pub(super) fn html_decoded(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut decoded = pieces.next().unwrap_or_default().to_owned();
    for mut piece in pieces {
        let mut meant = '&';
        while meant == '&'
            && let Some((inner, rest)) = entity(piece)
        {
            (meant, piece) = (inner, rest);
        }
        decoded.push(meant);
        decoded += piece;
    }
    decoded
}

/// What the text after an ampersand stands for, and the rest of that text.
fn entity(text: &str) -> Option<(char, &str)> {
    let (name, rest) = text.split_at(text.find([';', '%'])?);
    let rest = [";", "%3B", "%3b"].into_iter().find_map(|end| rest.strip_prefix(end))?;
    let numbered = |digits: &str, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    let meant = match name.to_ascii_lowercase().as_str() {
        "amp" => '&',
        "quot" => '"',
        "apos" => '\'',
        "lt" => '<',
        "gt" => '>',
        "nbsp" => ' ',
        name if let Some(digits) = name.strip_prefix("#x") => numbered(digits, 16)?,
        name => numbered(name.strip_prefix('#')?, 10)?,
    };
    Some((meant, rest))
}
