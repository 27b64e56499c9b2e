name: Forth Eorlingas!
type: Sorcery
cost: '{X}{R}{W}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Human Knight
      type: Creature - Human Knight
      pt: 2/2
      colors: [red]
      keywords: [trample, haste]
    amount: x
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: become_monarch}
      'on':
      - event: damage
        subject:
          kind: filter
          all: [Creature]
          controller: you
        other: players
        combat: true
        per: batch
    duration: end_of_turn
    repeats: true
