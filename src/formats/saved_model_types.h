#pragma once

#include "formats/message.h"

// The message types of a SavedModel and of its variables, with the fields that Tracelab uses.
namespace tracelab::formats {

extern const MessageType kTensorInfoType;
extern const MessageType kAssetFileDefType;
extern const MessageType kStructuredValueType;
extern const MessageType kSavedObjectGraphType;
extern const MessageType kMetaGraphDefType;
extern const MessageType kSavedModelType;
extern const MessageType kTrackableObjectGraphType;
extern const MessageType kBundleHeaderProtoType;
extern const MessageType kBundleEntryProtoType;

}  // namespace tracelab::formats
