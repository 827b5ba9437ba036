//! Pages in the markup of each site. All of them were written for these tests.

use duipai_statement::read;

fn codeforces(input: &str, output: &str) -> [String; 3] {
    let served = format!(
        r#"<html><body><div class="problem-statement"><div class="header"><div class="title">A. Twice</div>
<div class="time-limit"><div class="property-title">time limit per test</div>2 seconds</div>
<div class="memory-limit"><div class="property-title">memory limit per test</div>64 megabytes</div>
<div class="input-file"><div class="property-title">input</div>{input}</div>
<div class="output-file"><div class="property-title">output</div>{output}</div></div><div><p>You double a number.</p></div>
<div class="input-specification"><div class="section-title">Input</div>
<p>The only line contains an integer $$$n$$$ ($$$1 \le n \le 50$$$).</p></div>
<div class="output-specification"><div class="section-title">Output</div><p>Print it.</p></div>
<div class="sample-tests"><div class="section-title">Example</div><div class="sample-test">
<div class="input"><div class="title">Input</div><pre>4<br /></pre></div>
<div class="output"><div class="title">Output</div><pre>8<br /></pre></div></div></div></div></body></html>"#
    );
    let copied = |gap: &str| {
        format!(
            "A. Twice\ntime limit per test{gap}2 seconds\nmemory limit per test{gap}64 megabytes\ninput{gap}{input}\n\
             output{gap}{output}\nYou double a number.\n\nInput\nThe only line contains an integer n (1≤n≤50).\n\n\
             Output\nPrint it.\n\nExample\ninputCopy\n4\noutputCopy\n8\n"
        )
    };
    [served, copied("\n"), copied("")]
}

#[test]
fn the_header_of_codeforces_names_files_and_opens_no_section() {
    for (input, output, are_files) in
        [("standard input", "standard output", false), ("stdin", "stdout", false), ("a.in", "output.txt", true)]
    {
        for page in codeforces(input, output) {
            let statement = read(&page).unwrap();
            assert_eq!((statement.format.as_deref(), statement.samples.len()), (Some("n: 1..50"), 1), "{page}");
            assert_eq!((statement.time_limit_seconds, statement.memory_limit_mib), (Some(2.0), Some(64)));
            assert_eq!(statement.input_file.as_deref(), are_files.then_some(input), "{page}");
            assert_eq!(statement.output_file.as_deref(), are_files.then_some(output), "{page}");
        }
    }
}

#[test]
fn letter_case() {
    for (output, ignores_case, case_matters) in [
        ("In any case, print the word in upper case.", false, true),
        ("Print it. In any case, print the word in upper case.", false, true),
        ("The checker is case-sensitive.", false, true),
        ("You can print each letter in any case (upper or lower).", true, false),
        ("Print the word.", false, false),
    ] {
        let statement = read(&format!("## Input\n\nA word.\n\n## Output\n\n{output}\n")).unwrap();
        assert_eq!((statement.ignores_case, statement.case_matters), (ignores_case, case_matters), "{output}");
    }
}
