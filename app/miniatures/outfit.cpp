#include "miniatures/outfit.h"

namespace sandtable::models {

const Outfit& outfitOf(Uniform uniform) {
    // clang-format off
    static constexpr std::array<Outfit, idsOf<Uniform>.size()> outfits{{
        // British
        {.hat = Hat::Brodie, .officersHat = Hat::Beret, .kit = Kit::Haversack, .coat = rgb(0x86683a),
         .trousers = rgb(0x7a5e36), .shins = rgb(0xb0a878), .headgear = rgb(0x566034), .facings = rgb(0x6e5430),
         .webbing = rgb(0xbcb682), .skirt = 0.03F, .maker = Maker::British, .paint = rgb(0x56623a),
         .camouflage = rgb(0x2c2e26), .marking = Marking::Star, .device = Device::Cross},
        // American
        {.hat = Hat::Pot, .officersHat = Hat::Pot, .kit = Kit::Haversack, .coat = rgb(0xa09666),
         .trousers = rgb(0x6c5436), .shins = rgb(0xb8ac80), .headgear = rgb(0x505c34), .facings = rgb(0x8a8054),
         .webbing = rgb(0x7c7c4e), .maker = Maker::American, .paint = rgb(0x62623c), .marking = Marking::Star,
         .device = Device::Bands},
        // Soviet
        {.hat = Hat::TallPot, .officersHat = Hat::PeakedCap, .kit = Kit::BlanketRoll, .coat = rgb(0x968450),
         .trousers = rgb(0x8a783e), .shins = rgb(0x262220), .headgear = rgb(0x48663a), .facings = rgb(0xb03028),
         .webbing = rgb(0x6c4828), .skirt = 0.14F, .maker = Maker::Soviet, .paint = rgb(0x546a40),
         .marking = Marking::Stripe, .device = Device::Disc},
        // German
        {.hat = Hat::CoalScuttle, .officersHat = Hat::PeakedCap, .kit = Kit::Canister, .coat = rgb(0x687a68),
         .trousers = rgb(0x585f66), .shins = rgb(0x242222), .headgear = rgb(0x505a60), .facings = rgb(0x2c4436),
         .webbing = rgb(0x2c2826), .maker = Maker::German, .paint = rgb(0x626c78), .marking = Marking::Cross,
         .device = Device::Cross},
        // French
        {.hat = Hat::Adrian, .officersHat = Hat::Kepi, .kit = Kit::Knapsack, .coat = rgb(0x7e7844),
         .trousers = rgb(0x6e603a), .shins = rgb(0x8a7c50), .headgear = rgb(0x566a58), .facings = rgb(0x384878),
         .webbing = rgb(0x8c542a), .skirt = 0.25F, .maker = Maker::French, .paint = rgb(0x627844),
         .camouflage = rgb(0xc0a45c), .secondCamouflage = rgb(0x64422c), .marking = Marking::Roundel,
         .device = Device::Bands},
        // DesertBritish
        {.hat = Hat::Brodie, .officersHat = Hat::PeakedCap, .kit = Kit::Haversack, .coat = rgb(0xd0b67c),
         .trousers = rgb(0xc4a86e), .shins = rgb(0x867444), .headgear = rgb(0xd8c08a), .facings = rgb(0xb89e68),
         .webbing = rgb(0xe6dcb0), .skin = rgb(0xd08e60), .skirt = 0.03F, .shorts = true, .maker = Maker::British,
         .paint = rgb(0xd8c494), .camouflage = rgb(0x6c8088), .marking = Marking::Roundel, .device = Device::Cross},
        // DesertGerman
        {.hat = Hat::FieldCap, .officersHat = Hat::PeakedCap, .kit = Kit::Canister, .coat = rgb(0x94905a),
         .trousers = rgb(0xb09c64), .shins = rgb(0x7c5834), .headgear = rgb(0xd0bc84), .facings = rgb(0x7c7848),
         .webbing = rgb(0x5c4428), .skin = rgb(0xd8986a), .maker = Maker::German, .paint = rgb(0xbc9c62),
         .marking = Marking::Cross, .device = Device::Cross},
        // SnowSuits
        {.hat = Hat::Hood, .officersHat = Hat::Hood, .kit = Kit::Haversack, .coat = rgb(0xe8ecf0),
         .trousers = rgb(0xd8dee6), .shins = rgb(0x4c4640), .headgear = rgb(0xf0f2f4), .facings = rgb(0xc8d0d8),
         .webbing = rgb(0x5c4028), .skirt = 0.17F, .maker = Maker::Soviet, .paint = rgb(0xe0e4e4),
         .camouflage = rgb(0x7c8c74), .device = Device::Saltire},
        // Redcoat
        {.hat = Hat::SunHelmet, .officersHat = Hat::SunHelmet, .kit = Kit::Haversack, .coat = rgb(0xbe2822),
         .trousers = rgb(0x263052), .shins = rgb(0x201e20), .headgear = rgb(0xf4eedc), .facings = rgb(0x24305c),
         .webbing = rgb(0xf4f0e2), .paint = rgb(0x74848e), .device = Device::Cross},
        // Bluecoat
        {.hat = Hat::Kepi, .officersHat = Hat::Kepi, .kit = Kit::Knapsack, .coat = rgb(0x34509c),
         .trousers = rgb(0xc0342a), .shins = rgb(0xe8e2d0), .headgear = rgb(0xc4342a), .facings = rgb(0xc4342a),
         .webbing = rgb(0x2a2420), .skirt = 0.22F, .paint = rgb(0x66784c), .device = Device::Bands},
        // Khaki
        {.hat = Hat::Wolseley, .officersHat = Hat::Wolseley, .kit = Kit::Bandolier, .coat = rgb(0xb8985c),
         .trousers = rgb(0xac8c54), .shins = rgb(0x6c5c38), .headgear = rgb(0xccb076), .facings = rgb(0x8c3c2c),
         .webbing = rgb(0x6c4222), .paint = rgb(0x968458), .device = Device::Saltire},
        // Boer
        {.hat = Hat::Slouch, .officersHat = Hat::Slouch, .kit = Kit::Bandolier, .coat = rgb(0x6a5a48),
         .trousers = rgb(0x887a5e), .shins = rgb(0x4a3422), .headgear = rgb(0x5a4630), .facings = rgb(0x54483a),
         .webbing = rgb(0xa06c34), .skirt = 0.14F, .bearded = true, .paint = rgb(0x405040), .device = Device::Bands},
        // Tsarist
        {.hat = Hat::PeakedCap, .officersHat = Hat::PeakedCap, .kit = Kit::BlanketRoll, .coat = rgb(0xece8da),
         .trousers = rgb(0x2c4434), .shins = rgb(0x201e1e), .headgear = rgb(0xf2eee2), .facings = rgb(0xc42c28),
         .webbing = rgb(0x302824), .skirt = 0.14F, .paint = rgb(0x4c7a48), .device = Device::Saltire},
        // Meiji
        {.hat = Hat::PeakedCap, .officersHat = Hat::PeakedCap, .kit = Kit::Knapsack, .coat = rgb(0x242c4a),
         .trousers = rgb(0x242c4a), .shins = rgb(0xf0ece0), .headgear = rgb(0x222a46), .facings = rgb(0xf0c838),
         .webbing = rgb(0x8c5c30), .skin = rgb(0xdcae7c), .paint = rgb(0x5c5c64), .device = Device::Disc},
        // Prussian
        {.hat = Hat::Spiked, .officersHat = Hat::Spiked, .kit = Kit::BlanketRoll, .coat = rgb(0x2c4074),
         .trousers = rgb(0x4c4e56), .shins = rgb(0x1e1c1c), .headgear = rgb(0x1e1e22), .facings = rgb(0xd03028),
         .webbing = rgb(0xf0ece0), .paint = rgb(0x5c80a4), .device = Device::Cross},
        // Dervish
        {.hat = Hat::Turban, .officersHat = Hat::Turban, .kit = Kit::Patches, .coat = rgb(0xece2c8),
         .trousers = rgb(0xddd2b4), .shins = rgb(0x74482c), .headgear = rgb(0xf6f2e6), .facings = rgb(0x2c5c48),
         .webbing = rgb(0x6c4424), .skin = rgb(0x80502f), .skirt = 0.25F, .bearded = true, .paint = rgb(0x8a6a44),
         .device = Device::Disc},
    }};
    // clang-format on
    return outfits.at(static_cast<std::size_t>(uniform));
}

} // namespace sandtable::models
