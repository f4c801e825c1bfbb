#include "search/inputs/corpus.h"

#include "generate/dice.h"

enum { KEPT_WEIGHT_MAX = 4000000, ONE_WEIGHT_MAX = 20000, UNUSUAL_MAX = 512, ANSWER_WEIGHT_MAX = 64, RARE_ONE_IN = 10 };

static bool has_room(struct corpus *corpus, size_t weight) {
    if (weight > ONE_WEIGHT_MAX || corpus->weight + weight > KEPT_WEIGHT_MAX)
        return false;
    corpus->weight += weight;
    return true;
}

void corpus_add_novel(struct corpus *corpus, const struct value *input, size_t weight) {
    if (has_room(corpus, weight))
        VEC_PUSH(&corpus->arena, &corpus->novel, value_copy(input, &corpus->arena));
}

void corpus_add_unusual(struct corpus *corpus, const struct value *input, size_t weight) {
    if (corpus->unusual.count < UNUSUAL_MAX && has_room(corpus, weight))
        VEC_PUSH(&corpus->arena, &corpus->unusual, value_copy(input, &corpus->arena));
}

void corpus_offer_costly(struct corpus *corpus, const struct costly_input *candidate, size_t weight) {
    size_t place = corpus->costly_count;
    while (place && corpus->costly[place - 1].steps_per_item < candidate->steps_per_item)
        place--;
    bool is_a_twin = place && corpus->costly[place - 1].steps_per_item == candidate->steps_per_item;
    if (place == COSTLY_KEPT || is_a_twin || !has_room(corpus, weight))
        return;

    if (corpus->costly_count < COSTLY_KEPT)
        corpus->costly_count++;
    for (size_t i = corpus->costly_count - 1; i > place; i--)
        corpus->costly[i] = corpus->costly[i - 1];
    corpus->costly[place] = *candidate;
    corpus->costly[place].input = value_copy(&candidate->input, &corpus->arena);
}

const struct answer_tally *corpus_usual_answer(const struct corpus *corpus) {
    const struct answer_tally *usual = corpus->answers;
    for (size_t i = 1; i < ANSWERS_TALLIED; i++)
        if (corpus->answers[i].count > usual->count)
            usual = &corpus->answers[i];
    return usual;
}

static bool is_lopsided(const struct corpus *corpus) {
    return (corpus->answer_count - corpus_usual_answer(corpus)->count) * RARE_ONE_IN < corpus->answer_count;
}

/* An answer that most inputs have is sure to be among the first few kinds. */
bool corpus_tally_answer(struct corpus *corpus, const struct value *answer) {
    uint64_t hash = value_hash(answer);
    corpus->answer_count++;
    for (struct answer_tally *tally = corpus->answers; tally < corpus->answers + ANSWERS_TALLIED; tally++) {
        if (!tally->count && value_weight(answer) <= ANSWER_WEIGHT_MAX)
            *tally = (struct answer_tally){.answer = value_copy(answer, &corpus->arena), .hash = hash};
        if (tally->hash == hash) {
            tally->count++;
            break;
        }
    }
    return corpus_usual_answer(corpus)->hash != hash && is_lopsided(corpus);
}

/* Later inputs are the likelier: they have got further. */
static const struct value *pick_from(const value_list *inputs, struct random *random) {
    if (dice_one_in(random, 2))
        return &inputs->items[dice_index(random, inputs->count)];
    return &inputs->items[inputs->count - 1 - dice_any_size(random, inputs->count - 1)];
}

const struct value *corpus_pick(const struct corpus *corpus, struct random *random) {
    bool wants_unusual = !corpus->novel.count || dice_one_in(random, is_lopsided(corpus) ? 2 : 8);
    if (wants_unusual && corpus->unusual.count)
        return pick_from(&corpus->unusual, random);
    return corpus->novel.count ? pick_from(&corpus->novel, random) : NULL;
}

void corpus_release(struct corpus *corpus) {
    arena_release(&corpus->arena);
}
