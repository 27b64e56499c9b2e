name: Vesuvan Doppelganger
type: Creature - Shapeshifter
cost: '{3}{U}{U}'
pt: 0/0
abilities:
- kind: enters
  copy:
    kind: become_copy
    of:
      kind: choose
      of:
        kind: filter
        all: [Creature]
    exceptions:
    - {kind: retain, what: colors}
    - kind: grant
      abilities:
      - kind: triggered
        effects:
        - kind: may
          effects:
          - kind: apply
            what: self
            changes:
            - kind: become_copy
              of: {kind: target}
              exceptions:
              - {kind: retain, what: colors}
              - {kind: retain, what: this ability}
            duration: forever
        targets:
        - fits:
            kind: filter
            all: [Creature]
        'on':
        - {event: step, player: you, step: upkeep}
  optional: true
