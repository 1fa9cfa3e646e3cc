package dovetail.bench;

import dovetail.judge.Correctness;

/**
 * The cross-check of all of a pairing's runs. The worst answer among them decides.
 *
 * @param pairing whose runs
 * @param correctness whether they are right
 * @param reason what is wrong, or the empty string
 */
public record PairingCheck(Pairing pairing, Correctness correctness, String reason) {}
