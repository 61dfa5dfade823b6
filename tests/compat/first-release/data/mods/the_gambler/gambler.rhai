// A condition. What a script remembers is part of the save.
fn is_seventh() {
    let hits = (this.recall("hits") + 1) % 7;
    this.remember("hits", hits);
    hits == 0
}

// An action with a state: the length of the run of heads.
fn toss() {
    let streak = if this.roll < 0.5 { min(this.recall("streak") + 1, 4) } else { 0 };
    this.remember("streak", streak);
    while streak > 0 {
        this.cast("jackpot");
        streak -= 1;
    }
}

// Every fourth offer is the Gambler's, unless it belongs to a god already.
fn deal_in() {
    let offers = (this.recall("offers") + 1) % 4;
    this.remember("offers", offers);
    if offers == 0 && this.god == "" {
        this.god = "gambler";
    }
}

// One boon in four comes out a rarity higher.
fn load_dice() {
    if this.roll < 0.25 {
        this.rarity += 1;
    }
}

// In the first three rounds, half the hits on a player miss.
fn beginners_luck() {
    if this.round <= 3 && this.target_is_player && this.roll < 0.5 {
        this.cancel();
    }
}
