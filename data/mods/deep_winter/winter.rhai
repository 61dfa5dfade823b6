// Called for each player as a round begins. The darker the orb, the harder the frost bites.
fn blizzard() {
    if this.round % this.argument("every").to_int() != 0 || !this.body(this.owner).has_tag("wintry") {
        return;
    }
    let frosted = 0;
    for body in this.nearby(this.argument("radius")) {
        if body.is_horde && frosted < 30 {
            this.act(`Hurt(Flat(4), Custom("frost"))`, body, 2.0 - min(this.light, 1.0));
            this.act(`Apply(status: "slowed", seconds: 4)`, body);
            frosted += 1;
        }
    }
}
