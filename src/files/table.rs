//! A sweep as a table. Cells hold only numbers and variable names, so only LaTeX needs any escaping.

use super::{FileError, check_ending, disk::write_atomically};
use crate::{game::words, study::explore::Sweep};
use std::{
    io::{self, Write},
    path::Path,
};

/// LaTeX's names for the letters from α to ω.
const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma \
                     tau upsilon phi chi psi omega";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum TableFormat {
    #[default]
    Csv,
    Json,
    #[value(alias = "md")]
    Markdown,
    #[value(alias = "tex")]
    Latex,
}

impl TableFormat {
    pub const ALL: [(Self, &str, &str); 4] = [
        (Self::Csv, "CSV", "csv"),
        (Self::Json, "JSON", "json"),
        (Self::Markdown, "Markdown", "md"),
        (Self::Latex, "LaTeX", "tex"),
    ];

    /// What stands before, between and after the cells of a line.
    fn punctuation(self) -> [&'static str; 3] {
        match self {
            Self::Csv | Self::Json => ["", ",", "\n"],
            Self::Markdown => ["| ", " | ", " |\n"],
            Self::Latex => ["", " & ", " \\\\\n"],
        }
    }

    /// A value past the limits is never written as a number.
    fn unknown(self) -> &'static str {
        match self {
            Self::Csv => "",
            Self::Json => "null",
            Self::Markdown | Self::Latex => "?",
        }
    }
}

fn latex_maths(name: &str) -> String {
    let spelt = |letter: char| match letter {
        '_' => "\\_".into(),
        'ο' => "o".into(),
        'α'..='ω' => format!("{{\\{}}}", GREEK.split(' ').nth(letter as usize - 'α' as usize).unwrap_or_default()),
        _ if letter.is_ascii() => letter.into(),
        _ => format!("\\mbox{{{letter}}}"),
    };
    name.chars().map(spelt).collect::<Vec<String>>().concat()
}

pub fn save_table(path: &Path, sweep: &Sweep, format: TableFormat, columns: Option<usize>) -> Result<(), FileError> {
    let ending = TableFormat::ALL.iter().find(|known| known.0 == format).map_or("", |known| known.2);
    check_ending(path, ending)?;
    write_atomically(path, |out| write_table(out, sweep, format, columns))
}

/// One line for each case. With `columns`, that variable's values become columns, except in JSON.
pub fn write_table(out: &mut dyn Write, sweep: &Sweep, format: TableFormat, columns: Option<usize>) -> io::Result<()> {
    let columns = columns.filter(|_| format != TableFormat::Json);
    let (names, lines) = (sweep.cases.names(), sweep.cases.varying(|variable| Some(variable) != columns));
    let keys: Vec<usize> = (0..names.len()).filter(|&variable| Some(variable) != columns).collect();
    let across =
        columns.map_or(0..=0, |variable| sweep.cases.ranges[variable].first..=sweep.cases.ranges[variable].last);
    let mut header: Vec<String> = keys.iter().map(|&variable| names[variable].clone()).collect();
    header.extend(
        across.clone().map(|at| columns.map_or("grundy".into(), |variable| format!("{}={at}", names[variable]))),
    );
    let [before, between, after] = format.punctuation();
    match format {
        TableFormat::Csv => writeln!(out, "{}", header.join(","))?,
        TableFormat::Json => writeln!(out, "[")?,
        TableFormat::Markdown => write!(
            out,
            "{before}{}{after}{before}{}{after}",
            header.join(between),
            words::joined(header.iter().map(|_| "---:"), between)
        )?,
        TableFormat::Latex => {
            let cells = header
                .iter()
                .map(|name| if name == "grundy" { "$G$".into() } else { format!("${}$", latex_maths(name)) });
            if cells.clone().any(|cell: String| !cell.is_ascii()) {
                writeln!(out, "% These letters need XeLaTeX or LuaLaTeX, and a font that has them.")?;
            }
            write!(
                out,
                "\\begin{{tabular}}{{{}|{}}}\n{}{after}\\hline\n",
                "r".repeat(keys.len()),
                "r".repeat(header.len() - keys.len()),
                words::joined(cells, between)
            )?;
        }
    }
    let (mut case, mut line) = (lines.nth(0), Vec::new());
    for remaining in (0..lines.count()).rev() {
        line.clear();
        for (column, name) in header.iter().enumerate() {
            line.extend(if column == 0 { before } else { between }.bytes());
            if format == TableFormat::Json {
                write!(line, "{}\"{name}\":", if column == 0 { "{" } else { "" })?;
            }
            let number = keys.get(column).map(|&variable| case[variable]).or_else(|| {
                columns.inspect(|&variable| case[variable] = across.start() + (column - keys.len()) as u64);
                sweep.get(&case).value().map(|value| value.0)
            });
            match number {
                Some(number) => write!(line, "{number}")?,
                None => line.extend(format.unknown().bytes()),
            }
        }
        line.extend(
            if format != TableFormat::Json {
                after
            } else if remaining > 0 {
                "},\n"
            } else {
                "}\n"
            }
            .bytes(),
        );
        out.write_all(&line)?;
        lines.advance(&mut case);
    }
    match format {
        TableFormat::Json => writeln!(out, "]"),
        TableFormat::Latex => writeln!(out, "\\end{{tabular}}"),
        TableFormat::Csv | TableFormat::Markdown => Ok(()),
    }
}
