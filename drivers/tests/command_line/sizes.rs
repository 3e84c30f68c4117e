//! Functions that are larger in some way than a target's own format foresees.

use crate::Folder;

#[test]
fn more_edges_meet_than_one_instruction_of_spirv_can_list() {
    const CASES: u32 = 33_000;
    let each = |line: &dyn Fn(u32) -> String| (0..CASES).map(line).collect::<String>();
    let folder = Folder::new();
    let choice = format!(
        "define i32 @choose(i32 %x) {{\nentry:\n  switch i32 %x, label %join [i32 -1, label %join\n{}]\n{}\
         join:\n  %result = phi i32 [1, %entry], [1, %entry]{}\n  ret i32 %result\n}}\n",
        each(&|case| format!("i32 {case}, label %case{case}\n")),
        each(&|case| format!("case{case}:\n  br label %join\n")),
        each(&|case| format!(", [{}, %case{case}]", case % 100)),
    );
    let main = "define i32 @main() {
  %first = call i32 @choose(i32 7)
  %last = call i32 @choose(i32 32990)
  %other = call i32 @choose(i32 -1)
  %both = add i32 %first, %last
  %all = add i32 %both, %other
  ret i32 %all
}";
    folder.write("choice.ll", choice + main);
    folder.ok("outrigger compile choice.ll --target spirv --emit obj -o choice.spv");
    folder.ok("outrigger lift choice.spv -o lifted.bc");
    assert_eq!(folder.run("outrigger run --interpret lifted.bc").status, Some(7 + 90 + 1));
}
