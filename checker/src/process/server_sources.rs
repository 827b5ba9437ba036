//! The sources of the warm servers, which builds take in. Only the Linux back end can run them.

/// C source to link into a static program.
pub const NATIVE: &str = concat!(
    include_str!("linux/warm/native/base.c"),
    include_str!("linux/warm/native/in_place.c"),
    include_str!("linux/warm/native/constructors.c"),
    include_str!("linux/warm/native/server.c"),
);

/// A script that takes a Python program and its arguments.
pub const PYTHON: &str =
    concat!(include_str!("linux/warm/python/prelude.py"), include_str!("linux/warm/python/server.py"));

/// By file name. The main class is `duipai.Server`.
pub const JAVA: [(&str, &str); 3] = [
    ("Classes.java", include_str!("linux/warm/java/Classes.java")),
    ("Run.java", include_str!("linux/warm/java/Run.java")),
    ("Server.java", include_str!("linux/warm/java/Server.java")),
];
