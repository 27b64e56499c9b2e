"301.5e": {not_covered: "An effect that puts a permanent onto the battlefield attached to what it cannot be."}
"301.5f": {not_covered: "A permanent that is no Equipment and speaks of the equipped creature."}
