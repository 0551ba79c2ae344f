"""A player is a key. Their name is made from it, so no one's own words are ever shown."""

from typing import NamedTuple

from freecell.documents import hexadecimal, wrong
from freecell.online.events import LOBBY, PROTOCOL, Event, unsigned
from freecell.online.ports import Crypto

_CURVE_ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141  # of secp256k1

# Changing either list renames every player.
_ADJECTIVES = """
    Agile Amber Azure Bold Brave Breezy Bright Brisk Calm Candid Cheery Clever Copper Coral Cosmic
    Crimson Curious Dapper Daring Deft Eager Earnest Fabled Fleet Frosty Gallant Gentle Golden Grand
    Hardy Honest Indigo Jade Jaunty Jolly Keen Kindly Lively Loyal Lucky Lunar Mellow Merry Mighty
    Misty Modest Nimble Noble Patient Plucky Polar Quiet Rapid Rustic Scarlet Serene Silver Snowy
    Solar Steady Sunny Tidy Velvet Witty
"""
_ANIMALS = """
    Alpaca Antelope Avocet Badger Bison Bobcat Caribou Cheetah Condor Crane Cricket Curlew Dolphin
    Eagle Egret Elk Falcon Ferret Finch Gazelle Gecko Giraffe Hare Hedgehog Heron Ibex Ibis Iguana
    Impala Jaguar Kestrel Koala Lark Lemur Leopard Llama Lynx Magpie Marmot Marten Meerkat Moose
    Narwhal Newt Ocelot Orca Oriole Osprey Otter Owl Panda Pelican Penguin Plover Puffin Raven Robin
    Salmon Sparrow Tapir Toucan Walrus Wombat Wren
"""


class Key(NamedTuple):
    secret: str
    public: str


def new_key(crypto: Crypto) -> Key:
    secret = crypto.new_secret_key()
    return Key(secret, crypto.public_key(secret))


def name_of(public_key: str) -> str:
    """Return a name such as `Nimble Otter 42`. Two players may share one; keys tell them apart."""
    adjectives, animals = _ADJECTIVES.split(), _ANIMALS.split()
    rest, adjective = divmod(int(public_key[-12:], 16), len(adjectives))
    rest, animal = divmod(rest, len(animals))
    return f"{adjectives[adjective]} {animals[animal]} {10 + rest % 90}"


def checked_key(secret: object, public: object) -> Key:
    key = Key(hexadecimal(secret, 64), hexadecimal(public, 64))
    if not 0 < int(key.secret, 16) < _CURVE_ORDER:
        raise wrong()
    return key


def introduction(crypto: Crypto, player: Key, alias: str) -> str:
    """Return proof, for a friend's eyes only, that a duel's passing key is this player's."""
    return player.public + crypto.sign(_statement(player.public, alias), player.secret)


def introduced(crypto: Crypto, proof: str, alias: str) -> str:
    """Return the player whom an introduction proves to be behind `alias`, or "" if it fails."""
    player, signature = proof[:64], proof[64:]
    is_proved = proof and crypto.verify(_statement(player, alias)._replace(sig=signature))
    return player if is_proved else ""


def _statement(player: str, alias: str) -> Event:
    return unsigned(player, 0, LOBBY, (), f"{PROTOCOL}:alias:{alias}")
