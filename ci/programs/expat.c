/* Drives Expat: parses a made-up logbook with entities and namespaces, whole and in small pieces. */

#include <stdio.h>
#include <string.h>

#include "expat.h"
#include "sample.h"

enum { ENTRIES = 400, ROUNDS = 4 };

static char document[ENTRIES * 400];

struct tally {
    unsigned elements, attributes, characters, sum;
};

static size_t make_document(void) {
    char *end = document;
    unsigned state = 1;
    end += sprintf(end, "<?xml version='1.0'?>\n<!DOCTYPE log [<!ENTITY boat 'the <b>outrigger</b>'>\n"
                        "<!ATTLIST entry watch (day|night) 'day'>]>\n<log xmlns='urn:log' xmlns:w='urn:weather'>\n");
    for (int i = 0; i < ENTRIES; i++) {
        unsigned random = next_random(&state) >> 16;
        end += sprintf(end,
                       "  <entry id='e%d' heading=\"%u\"%s>\n    <w:wind w:knots='%u'/><!-- estimated -->\n"
                       "    <note%u>We took &boat; past the reef &amp; into the lagoon at Mo\xc5\x8drea &#%u;.</note%u>\n"
                       "    <![CDATA[depth < 3 && falling]]>\n  </entry>\n",
                       i, random & 255, random & 1 ? " watch='night'" : "", random >> 11, random & 31,
                       (random & 511) + 64, random & 31);
    }
    return end + sprintf(end, "</log>\n") - document;
}

static void start(void *data, const char *name, const char **attributes) {
    struct tally *tally = data;
    tally->elements++;
    tally->sum = checksum(tally->sum, name, strlen(name));
    for (; *attributes; attributes += 2, tally->attributes++)
        tally->sum = checksum(tally->sum, attributes[1], strlen(attributes[1]));
}

static void characters(void *data, const char *text, int length) {
    ((struct tally *)data)->characters += length;
}

static void parse(size_t size, size_t step, int namespaces) {
    struct tally tally = {0};
    XML_Parser parser = namespaces ? XML_ParserCreateNS(NULL, '|') : XML_ParserCreate(NULL);
    XML_SetHashSalt(parser, 1);
    XML_SetUserData(parser, &tally);
    XML_SetStartElementHandler(parser, start);
    XML_SetCharacterDataHandler(parser, characters);
    for (size_t at = 0; at < size; at += step)
        if (!XML_Parse(parser, document + at, size - at < step ? size - at : step, size - at <= step)) {
            printf("line %lu: %s\n", XML_GetCurrentLineNumber(parser), XML_ErrorString(XML_GetErrorCode(parser)));
            break;
        }
    printf("%u elements, %u attributes, %u characters, checksum %08x\n", tally.elements, tally.attributes,
           tally.characters, tally.sum);
    XML_ParserFree(parser);
}

int main(void) {
    size_t size = make_document();
    for (int round = 0; round < ROUNDS; round++)
        parse(size, size >> 3 * round, round & 1);
    parse(size / 2, size, 1);
    return 0;
}
