name: Razorgrass Screen
type: Artifact Creature - Wall
cost: '{1}'
pt: 2/1
keywords: [defender]
abilities:
- {kind: rule, rule: must_block}
