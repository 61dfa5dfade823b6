fn slay() {
    let giants = [];
    for body in this.nearby(4) {
        if body.is_horde && body.number != this.target {
            giants.push(body);
        }
    }
    giants.sort(|a, b| b.health - a.health);
    giants.truncate(2);

    // Twice as hard in the dark as in full light.
    let strength = 2.0 - min(this.light, 1.0);
    for giant in giants {
        this.cast("leap", giant, strength);
        if giant.stacks("slowed") == 0 {
            this.act(`Apply(status: "slowed", seconds: 1.5)`, giant);
        }
    }
}
