//! Reading a usual statement, and statements that grow: the bytes a second should stay level as they do.

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};

const COUNT: &str = r"The first line contains an integer $n$ ($1 \le n \le 10^5$).";

fn statement(input: &str, sample: &str, notes: &str) -> String {
    format!(
        "## Input\n\n{COUNT} {input}\n\n## Output\n\nPrint it.\n\n```input1\n1\n{sample}```\n\n```output1\n1\n```\n\n## Note\n\n{notes}"
    )
}

fn sentences(count: usize) -> String {
    let sentence = |at| format!(r"The next line contains an integer $x_{{{at}}}$ ($1 \le x_{{{at}}} \le 100$). ");
    statement(&(1..=count).map(sentence).collect::<String>(), &"1\n".repeat(count), "")
}

fn subtasks(count: usize) -> String {
    let rows: String = (1..=count).map(|row| format!("| {row} | ${row}$ |\n")).collect();
    statement("", "", &format!("| Subtask | $n \\le$ |\n|---|---|\n{rows}"))
}

fn markup(count: usize) -> String {
    let menu = r#"<div class="menu"><a href="/contest">Contest</a></div>"#.repeat(20 * count);
    format!("<html><nav>{menu}</nav><h2>Input</h2><p>{COUNT}</p><h2>Sample Input</h2><pre>1</pre>")
}

fn reading(criterion: &mut Criterion) {
    let usual =
        statement(r"The second line contains $n$ integers $a_1, \dots, a_n$ ($1 \le a_i \le 10^9$).", "5\n", "");
    criterion.bench_function("usual statement", |b| b.iter(|| duipai_statement::read(&usual).is_ok()));
    for (name, page) in [("sentences", sentences as fn(usize) -> String), ("subtasks", subtasks), ("markup", markup)] {
        let mut group = criterion.benchmark_group(name);
        group.sample_size(10);
        for count in [40, 160, 640] {
            let text = page(count);
            group.throughput(Throughput::Bytes(text.len() as u64));
            group.bench_function(BenchmarkId::from_parameter(count), |b| {
                b.iter(|| duipai_statement::read(&text).expect("it is within the limits"))
            });
        }
    }
}

criterion_group!(benches, reading);
criterion_main!(benches);
