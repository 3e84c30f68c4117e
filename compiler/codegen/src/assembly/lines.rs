//! `.file` and `.loc`, which say where code stands in the program's source.

use outrigger_ir::{Result, error};

use super::{Assembler, Text};
use crate::dwarf::{Row, SourceFile};

impl Assembler<'_> {
    /// `.file NUMBER ["DIRECTORY"] "NAME"`. A checksum may follow, and is dropped.
    pub(super) fn file_directive(&mut self) -> Result<()> {
        let (number, first) = (self.plain_number()?, self.cursor.string()?);
        let file = match self.cursor.peek() {
            b'"' => SourceFile::new(&first, &self.cursor.string()?),
            _ => SourceFile::new(b"", &first),
        };
        if *self.object.files.entry(number).or_insert_with(|| file.clone()) != file {
            return Err(error!("the number {number} already stands for another file"));
        }
        self.cursor.skip_statement()
    }

    /// `.loc FILE LINE [COLUMN]`. Hints for a debugger may follow, and are dropped.
    pub(super) fn location_directive(&mut self) -> Result<()> {
        let (file, line) = (self.plain_number()?, self.plain_number()?);
        let column = if self.cursor.peek().is_ascii_digit() { self.plain_number()? } else { 0 };
        if !self.object.files.contains_key(&file) {
            let help = format!("put `.file {file} \"NAME\"` before this line");
            return Err(error!("no file has the number {file}").with_help(help));
        }
        let section = &mut self.object[self.sections.current];
        section.rows.push(Row { offset: section.size(), file, line, column });
        self.cursor.skip_statement()
    }

    /// Only blanks part these numbers, so they can't be expressions.
    fn plain_number(&mut self) -> Result<u32> {
        let start = self.cursor;
        let digits = self.cursor.take_while(|byte| byte.is_ascii_digit());
        let number = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
        number.ok_or_else(|| start.error("expected a decimal number of at most 32 bits"))
    }
}

impl Text {
    pub(super) fn file_directive(&mut self, number: u32, file: &SourceFile) {
        self.push("\t.file\t").decimal(number).push(" ");
        if !file.directory.is_empty() {
            self.string(&file.directory).push(" ");
        }
        self.string(&file.name).push("\n");
    }

    pub(super) fn location_directive(&mut self, row: Row) {
        self.push("\t.loc\t")
            .decimal(row.file)
            .push(" ")
            .decimal(row.line)
            .push(" ")
            .decimal(row.column)
            .push("\n");
    }
}
