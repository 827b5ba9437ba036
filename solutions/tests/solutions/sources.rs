//! The right solutions as modules, so that they can be called without starting a process.

#[path = "../../moves"]
pub mod moves {
    pub mod brute;
    #[path = "loop.rs"]
    pub mod looping;
    pub mod modular;
    pub mod recursive;
}

#[path = "../../rank"]
pub mod rank {
    pub mod brute;
    #[path = "loop.rs"]
    pub mod looping;
    pub mod recursive;
}

#[path = "../../rank-mod"]
pub mod rank_mod {
    pub mod brute;
    #[path = "loop.rs"]
    pub mod looping;
    pub mod modular;
    pub mod recursive;
}

#[path = "../../distance"]
pub mod distance {
    pub mod brute;
    #[path = "loop.rs"]
    pub mod looping;
    pub mod modular;
    pub mod recursive;
}

#[path = "../../between"]
pub mod between {
    pub mod brute;
    #[path = "loop.rs"]
    pub mod looping;
    pub mod recursive;
}
