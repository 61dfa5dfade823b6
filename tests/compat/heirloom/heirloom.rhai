fn is_early() {
    this.seconds < 600.0
}

// Every spark after the second hits twice as hard.
fn count_hits() {
    if this.subject == "heirloom:spark" {
        this.remember("sparks", this.recall("sparks") + 1);
        if this.recall("sparks") > 2 { this.amount *= 2.0; }
    }
}
