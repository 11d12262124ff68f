//! The judge's format: reading it as people paste it, and printing it.
